import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import type { Extensions } from "../../runtime/api/package";
import type { Problem } from "../../runtime/problem";
import { say } from "../../speech/reader";
import { isEditable } from "../../src/lessons/handed-out";
import { withFileText } from "../../src/project/file-edits";
import type { FurtherFile } from "../../src/project/further-files";
import { compiler } from "../compiler/compiler";
import { loadExtensions } from "../compiler/extensions";
import { EditorMarks } from "../editor/debugger-marks";
import { isMoreThanAKey } from "../editor/draft";
import { downloadNotice, problemBar, waiting } from "../editor/notices";
import { loadMonaco } from "../editor/text/load-monaco";
import { TextView } from "../editor/text/text-view";
import { wayOutText } from "../editor/text/way-out";
import { watch } from "../widgets/signal";
import { TypingBursts } from "../widgets/typing-bursts";
import type { Mark } from "../workbench/workbench";
import { WorkbenchElement } from "../workbench/workbench-element";
import "./file-editor.css";

/** A package is checked by itself, for the open program may not use it, or not all of it. */
interface Reading {
  readonly file: FurtherFile;
  readonly extensions: Extensions;
  readonly problems: readonly Problem[];
}

/** One of a program's further files, or of a package's, as text. The bench follows each edit. */
@customElement("file-editor")
export class FileEditor extends WorkbenchElement {
  @property({ attribute: false }) file!: FurtherFile;
  /** The open program's. */
  @property({ attribute: false }) extensions?: Extensions;
  @state() private text?: TextView;
  @state() private download: "idle" | "running" | "failed" = "idle";
  @state() private reading?: Reading;
  @query(".file-host") private host!: HTMLElement;

  private readonly sheets: Map<string, object> = new Map();
  private readonly bursts: TypingBursts = new TypingBursts();
  private readonly debugMarks: EditorMarks = new EditorMarks();
  private asked: readonly unknown[] = [];
  private marked?: readonly Mark[];

  constructor() {
    super();
    watch(this, () => this.workbench.debugging.changed);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.text?.dispose();
    this.text = undefined;
  }

  private get isEditable(): boolean {
    const { key } = this.file;
    return key === undefined || isEditable(this.workbench.project, key);
  }

  /** Those in this file come first. One that the program's call stands for is at its own place here. */
  private get problems(): Problem[] {
    const { file, reading, workbench } = this;
    const running = workbench.bench.problems
      .filter(({ program }) => program === workbench.program.id)
      .map((each) => (each.inside?.file === file.path ? { ...each, place: each.inside } : each))
      .map((each) => ({ ...each, inside: undefined }));
    const alone = reading?.file.path === file.path ? reading.problems : [];
    const all = [...alone, ...running];
    const isHere = ({ place }: Problem): boolean => place?.file === file.path;
    const isFirst = (one: Problem): boolean =>
      all.find((each) => isHere(each) && each.place!.start === one.place!.start) === one;
    return [
      ...all.filter((each) => isHere(each) && isFirst(each)),
      ...all.filter((each) => !isHere(each)),
    ];
  }

  protected override render(): TemplateResult {
    const { workbench, download } = this;
    const show = ({ place }: Problem): void => {
      if (place!.file === this.file.path) this.text?.goTo(place!.start);
      else workbench.markSpans(workbench.program.id, [place!]);
    };
    const retry = (): unknown => (this.download = "idle");
    const notice = download === "failed" ? downloadNotice(retry) : undefined;
    return html`<section aria-label=${this.file.path}>
        <div class="file-host" dir="ltr"></div>
        ${this.text ? nothing : (notice ?? waiting(say("Fetching the text editor…")))}
      </section>
      ${this.isEditable ? nothing : html`<p class="file-note">${say("This is what the extension does. You can read it, but not change it.")}</p>`}
      ${problemBar(this.problems, show, (path) => workbench.canOpen(path))}`;
  }

  protected override updated(changed: PropertyValues): void {
    if (!this.isConnected) return;
    const { text, file, workbench } = this;
    const { program, layout, debugging } = workbench;
    this.read().catch(console.warn);
    if (!text) return void (this.download === "idle" && this.start());
    const sheet = `${file.key === undefined ? program.id : ""}\n${file.path}`;
    if (!this.sheets.has(sheet)) this.sheets.set(sheet, {});
    const extensions = (file.key !== undefined && this.reading?.extensions) || this.extensions;
    const shown = { device: program.device, source: file.text, file: file.path };
    text.show(this.sheets.get(sheet)!, shown, extensions);
    const readOnly = !this.isEditable;
    const ariaLabel = readOnly ? say("Code, to read only") : `${file.name}. ${wayOutText()}`;
    text.editor.updateOptions({ readOnly, domReadOnly: readOnly, ariaLabel });
    text.showProblems(this.problems.filter(({ place }) => place?.file === file.path));
    const isOther = (changed.get("file") as FurtherFile | undefined)?.path !== file.path;
    if (layout.highlight !== this.marked || (changed.has("file") && isOther)) {
      this.marked = layout.highlight;
      text.editor.layout();
      text.mark(layout.highlight.filter((mark) => mark.file === file.path));
    }
    this.debugMarks.update(debugging.marksFor(program, file.path), text);
  }

  private async start(): Promise<void> {
    this.download = "running";
    const monaco = await loadMonaco().catch(console.warn);
    this.download = monaco ? "idle" : "failed";
    if (!monaco || !this.isConnected) return;
    const { store } = this.workbench;
    this.text = new TextView(monaco, this.host, {
      typed: (text): void => this.type(text),
      pointed: (): void => undefined,
      undo: (): void => store.undo(),
      redo: (): void => store.redo(),
    });
  }

  private type(text: string): void {
    const { file, workbench } = this;
    const standsAlone = isMoreThanAKey(file.text, text);
    if (standsAlone) this.bursts.end();
    const group = standsAlone ? undefined : `typing ${file.path} ${this.bursts.keyed()}`;
    // The pane hands the file down later than this is drawn again.
    this.file = { ...file, text };
    if (workbench.layout.highlight.length > 0) workbench.arrange({ highlight: [] });
    const { id } = workbench.program;
    workbench.store.edit((project) => withFileText(project, id, file, text), { group });
  }

  private async read(): Promise<void> {
    const { file, workbench } = this;
    const { project, program } = workbench;
    const { key } = file;
    const { device } = program;
    const asked = [file.path, project.packages, device];
    if (key === undefined || asked.every((each, i) => each === this.asked[i])) return;
    this.asked = asked;
    const uses = program.uses?.includes(key) ? program.uses : [key];
    const extensions = (await loadExtensions(project, { ...program, uses }))!;
    if (asked !== this.asked) return;
    const problems = this.isEditable
      ? await compiler.ask((remote) => remote.problemsOfPackage(key, device, extensions))
      : [];
    if (asked === this.asked) this.reading = { file, extensions, problems };
  }
}
