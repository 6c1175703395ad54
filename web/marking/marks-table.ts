import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { CheckResult } from "../../src/checks/failure";
import type { Check } from "../../src/project/project";
import { currentLanguage, say } from "../language";
import { iconButton } from "../widgets/buttons";
import { icon } from "../widgets/icons";
import type { Work } from "./class-list";
import { marker } from "./marker";

/** Opens a pupil's project and, given a failed check, its replay. */
export type Show = (work: Work, failed?: readonly [Check, CheckResult]) => void;
type Remove = (works: readonly Work[]) => void;

export function marksTable(
  works: readonly Work[],
  checks: readonly Check[],
  show: Show,
  remove: Remove,
): TemplateResult {
  const passes = (index: number): number =>
    works.filter((work) => marker.marksOf(work)?.checks.at(index)?.failed === 0).length;
  const heads = checks.map(
    ({ name }, index) =>
      html`<th scope="col">${name}<small>${passes(index)} / ${works.length}</small></th>`,
  );
  return html`<table class="marks">
    <thead>
      <tr>
        <th scope="col">${msg("Pupil")}</th>
        ${checks.length > 0 ? heads : html`<td></td>`}
        <td></td>
      </tr>
    </thead>
    <tbody>
      ${repeat(
        works,
        ({ id }) => id,
        (work) => row(work, checks, show, remove),
      )}
    </tbody>
  </table>`;
}

function row(work: Work, checks: readonly Check[], show: Show, remove: Remove): TemplateResult {
  const marks = marker.marksOf(work);
  const error = marks?.problems.find(({ severity }) => severity === "error");
  const across = (text: string): TemplateResult =>
    html`<td class="across" colspan=${Math.max(1, checks.length)}>${text}</td>`;
  const cells = error
    ? across(
        error.place
          ? msg(str`Line ${error.place.line}: ${say(error.message)}`)
          : say(error.message),
      )
    : (marks?.checks.map((result, index) => cell(work, checks[index], result, show)) ??
      across(checks.length > 0 ? msg("Checking…") : ""));
  const time = new Date(work.addedAt).toLocaleTimeString(currentLanguage(), { timeStyle: "short" });
  return html`<tr class=${error ? "broken" : nothing}>
    <th scope="row">
      <button
        type="button"
        ?disabled=${!work.link}
        title=${msg("Open this project")}
        @click=${(): void => show(work)}
      >
        <bdi>${work.name}</bdi>
      </button>
      ${work.handedIn ? html`<small>${msg(str`handed in at ${time}`)}</small>` : nothing}
    </th>
    ${cells}
    <td>
      ${iconButton("bin", msg(str`Remove ${work.name}`), () => remove([work]), "quiet small")}
    </td>
  </tr>`;
}

function cell(work: Work, check: Check, result: CheckResult, show: Show): TemplateResult {
  const { failure, failed, runs } = result;
  if (!failure) {
    return html`<td class="passed">
      ${icon("check")}<span class="visually-hidden">${msg("Passed")}</span>
    </td>`;
  }
  const why = say(failure.message);
  if (failure.cause === "check") return html`<td class="failed across">${why}</td>`;
  return html`<td class="failed">
    <button type="button" title=${why} @click=${(): void => show(work, [check, result])}>
      ${icon("close")}<span class="visually-hidden">${msg("Failed")}</span>
      ${runs > 1 ? msg(str`${failed} of ${runs}`) : msg("Replay")}
    </button>
  </td>`;
}
