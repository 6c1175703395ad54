import type { editor, IDisposable } from "monaco-editor/editor";
import type { Extensions } from "../../../runtime/api/package";
import type { Place, Problem, Span } from "../../../runtime/problem";
import { say } from "../../../speech/reader";
import type { Program } from "../../../src/project/project";
import { languageChanged } from "../../language";
import type { Unsubscribe } from "../../widgets/signal";
import { assist } from "./assist";
import { difference, endOfChange } from "./difference";
import { commonOptions, type Monaco } from "./load-monaco";
import { Positions } from "./positions";
import "./text-view.css";
import { addWayOut, wayOutText } from "./way-out";

export interface Stepping {
  undo(): void;
  redo(): void;
}

export interface TextListener extends Stepping {
  typed(source: string): void;
  /** The user put the cursor here; on the code, if it is in a line's indentation. */
  pointed(offset: number): void;
}

/** A program's main file, or the text of another `file`. */
type Shown = Pick<Program, "device" | "source"> & Pick<Place, "file">;

interface Sheet {
  readonly model: editor.ITextModel;
  viewState: editor.ICodeEditorViewState | null;
  positions: Positions;
}

/** Monaco, with a sheet for each program that has been open. */
export class TextView {
  readonly editor: editor.IStandaloneCodeEditor;
  private readonly marks: editor.IEditorDecorationsCollection;
  private readonly sheets: Map<object, Sheet> = new Map();
  private readonly stopWayOut: Unsubscribe;
  private sheet?: Sheet;
  /** Set while the change in the editor is ours and not the user's. */
  private following: boolean = false;

  constructor(
    readonly monaco: Monaco,
    host: HTMLElement,
    private readonly listener: TextListener,
  ) {
    host.classList.add("text-view");
    const page = host.appendChild(document.createElement("div"));
    this.stopWayOut = addWayOut(page);
    this.editor = monaco.editor.create(page, {
      ...commonOptions(host),
      model: null,
      wordWrap: "on",
      wrappingIndent: "indent",
      wordBasedSuggestions: "off",
      ariaLabel: `${say("The program as TypeScript.")} ${wayOutText()}`,
    });
    this.marks = this.editor.createDecorationsCollection();
    this.editor.onDidChangeModelContent(() => {
      if (this.following) return;
      this.sheet!.positions = new Positions(this.sheet!.model.getValue());
      listener.typed(this.sheet!.positions.source);
    });
    this.editor.onDidChangeCursorPosition(({ position: { lineNumber, column } }) => {
      if (this.following || !this.sheet) return;
      const indent = this.sheet.model.getLineFirstNonWhitespaceColumn(lineNumber);
      listener.pointed(
        this.sheet.positions.offsetOf({ lineNumber, column: Math.max(column, indent) }),
      );
    });
  }

  /** `owner` stands for the program for as long as it is edited. */
  show(owner: object, program: Shown, extensions: Extensions | undefined): void {
    this.following = true;
    const sheet = this.sheets.get(owner) ?? this.newSheet(owner, program);
    assist(this.monaco, sheet.model, { device: program.device, file: program.file, extensions });
    if (sheet !== this.sheet) this.turnTo(sheet);
    if (sheet.positions.source !== program.source) this.rewrite(sheet, program.source);
    this.following = false;
  }

  private newSheet(owner: object, { source, file }: Shown): Sheet {
    const isCode = file === undefined || file.endsWith(".ts");
    const model = this.monaco.editor.createModel(source, isCode ? "typescript" : "plaintext");
    // Keys, menus and the command palette all end here. The project's history takes the sheet's place.
    model.undo = (): void => this.listener.undo();
    model.redo = (): void => this.listener.redo();
    const sheet: Sheet = { model, viewState: null, positions: new Positions(source) };
    this.sheets.set(owner, sheet);
    return sheet;
  }

  private turnTo(sheet: Sheet): void {
    if (this.sheet) this.sheet.viewState = this.editor.saveViewState();
    this.marks.clear();
    this.sheet = sheet;
    this.editor.setModel(sheet.model);
    this.editor.restoreViewState(sheet.viewState);
  }

  private rewrite(sheet: Sheet, source: string): void {
    const { model } = sheet;
    const before = model.getValue();
    const { text, ...span } = difference(before, source.replace(/^\ufeff/, ""));
    model.applyEdits([{ range: new Positions(before).rangeOf(span), text }]);
    sheet.positions = new Positions(source);
    if (!this.editor.hasTextFocus()) return;
    const position = sheet.positions.positionOf(endOfChange(before, source));
    this.editor.setPosition(position);
    this.editor.revealPositionInCenterIfOutsideViewport(position);
  }

  showProblems(problems: readonly Problem[]): void {
    if (!this.sheet) return;
    const { model, positions } = this.sheet;
    const { Error, Warning } = this.monaco.MarkerSeverity;
    const markers = problems.flatMap(({ place, severity, message }) => {
      if (!place) return [];
      const range = positions.rangeOf(place);
      return { ...range, severity: severity === "error" ? Error : Warning, message: say(message) };
    });
    this.monaco.editor.setModelMarkers(model, "glowbench", markers);
  }

  /** Marks the lines of each span, and scrolls to the first. */
  mark(spans: readonly Span[]): void {
    const ranges = spans.flatMap((span) => this.sheet?.positions.rangeOf(span) ?? []);
    const options = { isWholeLine: true, className: "marked-line", marginClassName: "marked-line" };
    this.marks.set(ranges.map((range) => ({ range, options })));
    if (ranges[0]) this.editor.revealLineInCenterIfOutsideViewport(ranges[0].startLineNumber);
  }

  /** Adds an item to the text's menu. `run` is told where the cursor is. */
  addCommand(label: () => string, run: (offset: number) => void): void {
    const add = (): IDisposable =>
      this.editor.addAction({
        id: label(),
        label: label(),
        contextMenuGroupId: "1_modification",
        run: (shown) => run(this.sheet!.positions.offsetOf(shown.getPosition()!)),
      });
    let action = add();
    const stop = languageChanged.on(() => {
      action.dispose();
      action = add();
    });
    this.editor.onDidDispose(stop);
  }

  goTo(offset: number): void {
    if (!this.sheet) return;
    const position = this.sheet.positions.positionOf(offset);
    this.editor.layout();
    this.editor.setPosition(position);
    this.editor.revealPositionInCenterIfOutsideViewport(position);
    this.editor.focus();
  }

  dispose(): void {
    this.stopWayOut();
    this.editor.dispose();
    for (const { model } of this.sheets.values()) model.dispose();
  }
}
