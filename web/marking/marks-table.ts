import { html, nothing, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { repeat } from "lit/directives/repeat.js";
import { say } from "../../speech/reader";
import type { CheckResult } from "../../src/checks/failure";
import type { Check } from "../../src/project/project";
import { iconButton } from "../widgets/buttons";
import { icon } from "../widgets/icons";
import { when } from "../widgets/when";
import { marker } from "./marker";
import { rowKey, triesIn, type Row, type Work } from "./rows";
import "./marks-table.css";

/** Opens a pupil's project and, given a failed check, its replay. */
export type Show = (work: Work, failed?: readonly [Check, CheckResult]) => void;

interface Table {
  readonly checks: readonly Check[];
  /** The keys of the rows whose earlier hand-ins are on show. */
  readonly unfolded: ReadonlySet<string>;
  readonly show: Show;
  readonly toggle: (key: string) => void;
  readonly remove: (works: readonly Work[], what: string) => unknown;
}

export function marksTable(rows: readonly Row[], table: Table): TemplateResult {
  const { checks, unfolded } = table;
  const passes = (index: number): number =>
    rows.filter(({ latest }) => marker.marksOf(latest)?.checks.at(index)?.failed === 0).length;
  const lines = rows.flatMap((row) =>
    (unfolded.has(rowKey(row.latest)) ? triesIn(row) : [row.latest]).map((work) => ({ work, row })),
  );
  const heads = checks.map(
    ({ name }, index) =>
      html`<th scope="col">${name}<small>${passes(index)} / ${rows.length}</small></th>`,
  );
  return html`<table class="marks">
    <thead>
      <tr>
        <th scope="col">${say("Pupil")}</th>
        ${checks.length > 0 ? heads : html`<td></td>`}
        <td></td>
      </tr>
    </thead>
    <tbody>
      ${repeat(
        lines,
        ({ work }) => work.id,
        ({ work, row }) => line(work, row, table),
      )}
    </tbody>
  </table>`;
}

function line(work: Work, row: Row, table: Table): TemplateResult {
  const { checks, show, remove } = table;
  const isLatest = work === row.latest;
  const marks = marker.marksOf(work);
  const error = marks?.problems.find(({ severity }) => severity === "error");
  // Those about a program's own lines are for its author.
  const warnings =
    marks?.problems.filter((each) => each.severity === "warning" && !each.place) ?? [];
  const across = (text: string): TemplateResult =>
    html`<td class="across" colspan=${Math.max(1, checks.length)}>${text}</td>`;
  const cells = error
    ? across(
        error.place
          ? say("Line {line}: {message}", { line: error.place.line, message: error.message })
          : say(error.message),
      )
    : (marks?.checks.map((result, index) => cell(work, checks[index], result, show)) ??
      across(checks.length > 0 ? say("Checking…") : ""));
  const time = when(work.addedAt);
  const removal = isLatest
    ? say("Remove {name}", { name: work.name })
    : say("Remove {name}'s hand-in of {time}", { name: work.name, time });
  return html`<tr class=${classMap({ broken: !!error, earlier: !isLatest })}>
    <th scope="row">
      <button
        type="button"
        ?disabled=${!work.link}
        title=${say("Open this project")}
        @click=${(): void => show(work)}
      >
        <bdi>${work.name}</bdi>
      </button>
      ${work.handedIn ? html`<small>${say("handed in at {time}", { time })} ${isLatest ? foldButton(row, table) : nothing}</small>` : nothing}
      ${warnings.map(({ message }) => html`<small>${say(message)}</small>`)}
    </th>
    ${cells}
    <td>
      ${iconButton("bin", removal, () => remove(isLatest ? triesIn(row) : [work], removal), "quiet small")}
    </td>
  </tr>`;
}

function foldButton({ latest, earlier }: Row, table: Table): TemplateResult | typeof nothing {
  if (earlier.length === 0) return nothing;
  const key = rowKey(latest);
  const isOpen = table.unfolded.has(key);
  return html`<button
    type="button"
    class="button quiet small"
    aria-expanded=${isOpen}
    @click=${(): void => table.toggle(key)}
  >
    ${icon(isOpen ? "up" : "down")}${say("{count} earlier", { count: earlier.length })}
  </button>`;
}

function cell(work: Work, check: Check, result: CheckResult, show: Show): TemplateResult {
  const { failure, failed, runs } = result;
  if (!failure) {
    return html`<td class="passed">
      ${icon("check")}<span class="visually-hidden">${say("Passed")}</span>
    </td>`;
  }
  const why = say(failure.message);
  if (failure.cause === "check") return html`<td class="failed across">${why}</td>`;
  return html`<td class="failed">
    <button type="button" title=${why} @click=${(): void => show(work, [check, result])}>
      ${icon("close")}<span class="visually-hidden">${say("Failed")}</span>
      ${runs > 1 ? say("{failed} of {runs}", { failed, runs }) : say("Replay")}
    </button>
  </td>`;
}
