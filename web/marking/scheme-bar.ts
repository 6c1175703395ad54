// The top of the marking table: whose checks the class is marked by.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { say } from "../../speech/reader";
import { benchOf } from "../../src/checks/checked-bench";
import { loanOf } from "../../src/lessons/handed-out";
import type { Project } from "../../src/project/project";
import { isSameData } from "../../src/project/same-data";
import { attempt } from "../widgets/failures";
import { openUserFile } from "../files/files";
import { showOpeningNotes } from "../files/opening-notes";
import { allProjects, findProject } from "../storage/library";
import { textButton } from "../widgets/buttons";
import { showMessage } from "../widgets/dialog";
import { showMenu, type MenuItem } from "../widgets/menu";
import { askForFiles } from "../widgets/pick-files";
import { classList, type Scheme } from "./class-list";
import "./scheme-bar.css";

const RUNS = [1, 10, 100];

/** A project whose checks could mark the class. A file has no id. */
export interface Source {
  readonly id?: string;
  readonly project: Project;
}

function schemeOf({ id, project }: Source): Omit<Scheme, "seeds"> {
  const { name, checks = [] } = project;
  return { name, from: id, checks, bench: benchOf(project), loan: loanOf(project) };
}

function marksAlike(source: Source, scheme: Scheme): boolean {
  const { checks, bench, loan } = schemeOf(source);
  return isSameData([checks, bench, loan], [scheme.checks, scheme.bench, scheme.loan]);
}

async function markBy(source: Source): Promise<void> {
  const { name, checks } = source.project;
  if (checks?.length) await classList.markBy(schemeOf(source));
  else
    await showMessage(name, say("This project has no checks. Open it and add some under Checks."));
}

/**
 * Takes the open project's checks if the table has none, or has them from there. Gives the project
 * whose checks are only to be offered: another open one, or else the table's own as it is by now.
 */
export async function settleScheme(open: Source | undefined): Promise<Source | undefined> {
  await classList.catchUp();
  const { scheme } = classList;
  if (open?.project.checks?.length) {
    if (scheme && scheme.from !== open.id && !marksAlike(open, scheme)) return open;
    if (!scheme || scheme.from === open.id) return void (await markBy(open));
  }
  const own = scheme?.from ? await findProject(scheme.from).catch(() => undefined) : undefined;
  return own?.project.checks?.length ? own : undefined;
}

export function schemeBar(scheme: Scheme | undefined, offered: Source | undefined): TemplateResult {
  const choose = ({ currentTarget }: Event): void =>
    void attempt(() => chooseChecks(currentTarget as Element));
  if (!scheme) {
    return html`<div class="scheme-bar">
      ${textButton("check", say("Choose the checks"), choose, "glowing")}
      <span>${say("They come from a project of your own, such as your solution.")}</span>
    </div>`;
  }
  const setSeeds = ({ target }: Event): void =>
    void classList.markBy({ seeds: Number((target as HTMLSelectElement).value) });
  return html`<div class="scheme-bar">
      ${textButton("check", say("Checks from “{name}”", { name: scheme.name }), choose)}
      <label>
        ${say("Runs of each check")}
        <select class="field" @change=${setSeeds}>
          ${RUNS.map((runs) => html`<option .selected=${live(runs === scheme.seeds)}>${runs}</option>`)}
        </select>
      </label>
    </div>
    ${offered && !marksAlike(offered, scheme) ? offer(offered, scheme) : nothing}`;
}

function offer(source: Source, scheme: Scheme): TemplateResult {
  const { name } = source.project;
  const text =
    source.id === scheme.from
      ? say("The checks or devices of “{name}” have changed since you chose them.", { name })
      : say("“{name}” has other checks or devices than this table.", { name });
  return html`<div class="note marking-offer">
    <span>${text}</span>
    ${textButton("check", say("Mark with those"), () => void markBy(source), "small")}
  </div>`;
}

async function chooseChecks(button: Element): Promise<void> {
  const saved = await allProjects().catch(() => []);
  const mine = saved
    .filter(({ project, binnedAt }) => project.checks?.length && binnedAt === undefined)
    .map((each): MenuItem => ({
      label: each.project.name,
      icon: "blocks",
      action: () => markBy(each),
    }));
  const fromFile = ([file]: File[]): unknown =>
    attempt(async () => {
      const opened = await openUserFile(file);
      await showOpeningNotes(opened.problems);
      await markBy(opened);
    });
  const action = (): void => askForFiles(fromFile);
  await showMenu(button, [...mine, { label: say("From a file"), icon: "folder", action }]);
}
