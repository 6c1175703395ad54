import { localized, msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { marksCsv } from "../../src/checks/marks";
import { openableEndings, safeFileName } from "../../src/project/file-names";
import type { Project } from "../../src/project/project";
import { fromLinkHash } from "../../src/project/share-link";
import { attempt } from "../app/failures";
import { showProject } from "../app/routes";
import type { Workbench } from "../app/workbench";
import { replayFailure } from "../checks/run-checks";
import { endingsWithZip, openUserFile } from "../files/files";
import { currentLanguage } from "../language";
import { allProjects } from "../storage/library";
import { textButton } from "../widgets/buttons";
import { askForText, confirm, showDialog, showMessage } from "../widgets/dialog";
import { LightElement } from "../widgets/light-element";
import { showMenu, type MenuItem } from "../widgets/menu";
import { pickFiles } from "../widgets/pick-files";
import { saveFile } from "../widgets/save-file";
import { watch } from "../widgets/signal";
import { classList, type Scheme, type Work } from "./class-list";
import { addFiles, addLinks } from "./collecting";
import { marker } from "./marker";
import "./marking.css";
import { marksTable, type Show } from "./marks-table";
import { underReview } from "./under-review";

const RUNS = [1, 10, 100];

/** Pupils by checks. It takes dropped files, pasted links and a room's hand-ins. */
@localized()
@customElement("marking-view")
export class MarkingView extends LightElement {
  @property({ attribute: false }) close!: () => void;

  constructor() {
    super();
    watch(this, () => classList.changed);
    watch(this, () => marker.changed);
  }

  protected override firstUpdated(): void {
    const dialog = this.closest("dialog")!;
    dialog.addEventListener("dragover", (event) => event.preventDefault());
    dialog.addEventListener("drop", (event) => take(event, event.dataTransfer!));
    dialog.addEventListener("paste", (event) => take(event, event.clipboardData!));
  }

  protected override willUpdate(): void {
    if (this.isConnected) marker.catchUp();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    marker.stop();
  }

  private readonly show: Show = (work, failed): void =>
    void attempt(async () => {
      const theirs = fromLinkHash(work.link!);
      const checks = classList.scheme?.checks ?? theirs.checks;
      const project = { ...theirs, name: work.name, checks };
      const failure = failed?.[1].failure?.message;
      underReview.set(project, failure);
      this.close();
      const workbench = await showProject(project);
      // Each edit makes a new project, which is still the pupil's.
      workbench.store.changed.on(() => underReview.set(workbench.project, failure));
      if (failed) replayFailure(workbench, ...failed);
    });

  protected override render(): TemplateResult {
    const { all: works, scheme, isSaved } = classList;
    const isDone = scheme && works.length > 0 && works.every((work) => marker.marksOf(work));
    const choose = (): void => pickFiles(endingsWithZip, (files) => attempt(() => addFiles(files)));
    const empty = html`<p class="marking-empty">
      ${msg("Drop your pupils' files here, or paste their links. What they hand in to your room arrives here too.")}
    </p>`;
    const unsaved = html`<p class="note warning">
      ${msg("This browser can't store the table, so keep this tab open.")}
    </p>`;
    return html`${renderScheme(scheme)} ${isSaved ? nothing : unsaved}
      <div class="marking-sheet">
        ${works.length > 0 ? marksTable(works, scheme?.checks ?? [], this.show, (some) => void remove(some)) : empty}
      </div>
      <div class="marking-bar">
        ${textButton("folder", msg("Add files"), choose)}
        ${textButton("link", msg("Add links"), () => void attempt(askForLinks))}
        ${works.length > 0 ? textButton("bin", msg("Empty the table"), () => void remove(works), "quiet") : nothing}
        <button class="button primary" ?disabled=${!isDone} @click=${download}>
          ${msg("Download CSV")}
        </button>
      </div>`;
  }
}

function renderScheme(scheme: Scheme | undefined): TemplateResult {
  const choose = ({ currentTarget }: Event): void =>
    void attempt(() => chooseChecks(currentTarget as Element));
  if (!scheme) {
    return html`<div class="marking-bar">
      ${textButton("check", msg("Choose the checks"), choose, "glowing")}
      <span>${msg("They come from a project of your own, such as your solution.")}</span>
    </div>`;
  }
  const setSeeds = ({ target }: Event): void =>
    void classList.markBy({ ...scheme, seeds: Number((target as HTMLSelectElement).value) });
  return html`<div class="marking-bar">
    ${textButton("check", msg(str`Checks from “${scheme.name}”`), choose)}
    <label>
      ${msg("Runs of each check")}
      <select class="field" @change=${setSeeds}>
        ${RUNS.map((runs) => html`<option ?selected=${runs === scheme.seeds}>${runs}</option>`)}
      </select>
    </label>
  </div>`;
}

async function markBy({ name, checks }: Project): Promise<void> {
  if (checks?.length) await classList.markBy({ name, checks });
  else
    await showMessage(name, msg("This project has no checks. Open it and add some under Checks."));
}

async function chooseChecks(button: Element): Promise<void> {
  const saved = await allProjects().catch(() => []);
  const mine = saved
    .filter(({ project, binnedAt }) => project.checks?.length && binnedAt === undefined)
    .map(({ project }): MenuItem => ({
      label: project.name,
      icon: "blocks",
      action: () => markBy(project),
    }));
  const fromFile = ([file]: File[]): unknown =>
    attempt(async () => markBy((await openUserFile(file)).project));
  const action = (): void => pickFiles(openableEndings, fromFile);
  await showMenu(button, [...mine, { label: msg("From a file"), icon: "folder", action }]);
}

function take(event: Event, given: DataTransfer): void {
  event.preventDefault();
  const [files, text] = [[...given.files], given.getData("text")];
  void attempt(() => (files.length > 0 ? addFiles(files) : addLinks(text)));
}

async function askForLinks(): Promise<void> {
  const hint = msg("One link a line. Put the pupil's name before it, if you like.");
  const text = await askForText(msg("Add links"), "", hint);
  if (text) await addLinks(text);
}

async function remove(works: readonly Work[]): Promise<void> {
  const what = works.length === 1 ? works[0].name : msg("Empty the table");
  const warning = msg("Work that was handed in is kept nowhere else on this computer.");
  const needsAsking = works.length > 1 || works[0].handedIn;
  if (!needsAsking || (await confirm(what, warning, msg("Remove")))) await classList.remove(works);
}

function download(): void {
  const rows = classList.all.map((work) => ({ name: work.name, ...marker.marksOf(work)! }));
  // Without the byte-order mark, Excel would misread names such as Zoë.
  const csv = `\uFEFF${marksCsv(rows, currentLanguage())}`;
  saveFile(`${safeFileName(classList.scheme!.name)}.csv`, csv);
}

/** The open project's checks are used, if it has any and is not a pupil's. */
export async function open(workbench?: Workbench): Promise<void> {
  if (workbench?.project.checks?.length && !underReview.has(workbench.project)) {
    await markBy(workbench.project);
  }
  await showDialog(
    msg("Mark a class"),
    (close) => html`<marking-view .close=${(): void => close()}></marking-view>`,
    "wide",
  );
}
