import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { UserError } from "../../runtime/words";
import { currentLocale, say } from "../../speech/reader";
import { marksCsv } from "../../src/checks/marks";
import { csvStyleFor } from "../../src/project/csv";
import { safeFileName } from "../../src/project/file-names";
import type { Project } from "../../src/project/project";
import { fromLinkHash } from "../../src/project/share-link";
import { attempt } from "../widgets/failures";
import { showProject } from "../workbench/routes";
import type { Workbench } from "../workbench/workbench";
import { replayFailure } from "../checks/run-checks";
import { droppedFiles } from "../files/given";
import { localized } from "../language";
import { textButton } from "../widgets/buttons";
import { askForText, confirm, showDialog } from "../widgets/dialog";
import { LightElement } from "../widgets/light-element";
import { askForFiles } from "../widgets/pick-files";
import { saveFile } from "../widgets/save-file";
import { watch } from "../widgets/signal";
import { when } from "../widgets/when";
import { classList, type Scheme } from "./class-list";
import { addFiles, addLinks } from "./collecting";
import { asMarked, marker } from "./marker";
import "./marking-dialog.css";
import { marksTable, type Show } from "./marks-table";
import { triesIn, type Work } from "./rows";
import { schemeBar, settleScheme, type Source } from "./scheme-bar";
import { underReview } from "./under-review";

/** As it is marked or, if it can't be, as it came. */
async function toLookAt(work: Work, scheme: Scheme | undefined): Promise<Project> {
  try {
    return (await asMarked(work, scheme)).project;
  } catch (error) {
    if (error instanceof UserError) return fromLinkHash(work.link!);
    throw error;
  }
}

/** Pupils by checks. It takes dropped files, pasted links and a room's hand-ins. */
@localized
@customElement("marking-view")
export class MarkingView extends LightElement {
  @property({ attribute: false }) close!: () => void;
  @property({ attribute: false }) offered: Source | undefined;
  /** The keys of the rows whose earlier hand-ins are on show. */
  @state() private unfolded: ReadonlySet<string> = new Set();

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
      const { scheme } = classList;
      const theirs = await toLookAt(work, scheme);
      const project = { ...theirs, name: work.name, checks: scheme?.checks ?? theirs.checks };
      const failure = failed?.[1].failure?.message;
      underReview.set(project, failure);
      this.close();
      const workbench = await showProject(project);
      workbench.store.isOnlyLookedAt = true;
      // Each edit makes a new project, which is still the pupil's.
      workbench.store.changed.on(() => underReview.set(workbench.project, failure));
      if (failed) replayFailure(workbench, ...failed);
    });

  private readonly toggle = (key: string): void => {
    const unfolded = new Set(this.unfolded);
    if (!unfolded.delete(key)) unfolded.add(key);
    this.unfolded = unfolded;
  };

  protected override render(): TemplateResult {
    const { rows, scheme, isSaved, refusal } = classList;
    const { show, toggle, unfolded } = this;
    const isDone = scheme && rows.length > 0 && marker.isDone;
    const emptyTable = (): void => void remove(rows.flatMap(triesIn), say("Empty the table"));
    const choose = (): void => askForFiles((files) => attempt(() => addFiles(files)));
    const empty = html`<p class="marking-empty">
      ${say("Drop your pupils' files here, or paste their links. What they hand in to your room arrives here too.")}
    </p>`;
    const unsaved = html`<p class="note warning">
      ${say("This browser can't store the table, so keep this tab open.")}
    </p>`;
    return html`${schemeBar(scheme, this.offered)} ${isSaved ? nothing : unsaved}
      ${refusal && html`<p class="note error" role="alert">${say(refusal.words)}</p>`}
      <div class="marking-sheet">
        ${rows.length > 0 ? marksTable(rows, { checks: scheme?.checks ?? [], unfolded, show, toggle, remove }) : empty}
      </div>
      <div class="marking-bar">
        ${textButton("folder", say("Add files"), choose)}
        ${textButton("link", say("Add links"), () => void attempt(askForLinks))}
        ${rows.length > 0 ? textButton("bin", say("Empty the table"), emptyTable, "quiet") : nothing}
        <button class="button primary" ?disabled=${!isDone} @click=${(): unknown => download(this)}>
          ${say("Download CSV")}
        </button>
      </div>`;
  }
}

function take(event: Event, given: DataTransfer): void {
  event.preventDefault();
  const text = given.getData("text");
  void attempt(async () => {
    const files = await droppedFiles(given);
    await (files.length > 0 ? addFiles(files) : addLinks(text));
  });
}

async function askForLinks(): Promise<void> {
  const hint = say("One link a line. Put the pupil's name before it, if you like.");
  const text = await askForText(say("Add links"), "", hint);
  if (text) await addLinks(text);
}

async function remove(works: readonly Work[], what: string): Promise<void> {
  const warning = say("Work that was handed in is kept nowhere else on this computer.");
  const needsAsking = works.length > 1 || works[0].handedIn;
  if (!needsAsking || (await confirm(what, warning, say("Remove")))) await classList.remove(works);
}

/** Pupils who share a name are told apart by when they handed in, as in the table. */
function nameInCsv(work: Work): string {
  const isShared = classList.rows.some(
    ({ latest }) => latest !== work && latest.name === work.name,
  );
  return isShared && work.handedIn ? `${work.name} (${when(work.addedAt, "medium")})` : work.name;
}

/** Another tab may have taken a hand-in just now, whose marks are then waited for. */
async function download(view: Element): Promise<void> {
  await classList.catchUp();
  while (!marker.isDone) await marker.changed.next();
  if (!view.isConnected) return;
  const rows = classList.rows.map(({ latest }) => ({
    name: nameInCsv(latest),
    ...marker.marksOf(latest)!,
  }));
  const csv = marksCsv(rows, currentLocale().speaker, csvStyleFor(navigator.language));
  saveFile(`${safeFileName(classList.scheme!.name)}.csv`, csv);
}

export async function open(workbench?: Workbench): Promise<void> {
  const isOwn = workbench && !underReview.has(workbench.project);
  const offered = await settleScheme(isOwn ? workbench.store : undefined);
  await showDialog(
    say("Mark a class"),
    (close) =>
      html`<marking-view .offered=${offered} .close=${(): void => close()}></marking-view>`,
    "wider",
  );
}
