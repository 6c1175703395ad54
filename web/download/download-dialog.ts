import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { deviceKind } from "../../runtime/devices";
import type { DeviceKind, Format } from "../../runtime/kernel/device-kind";
import type { Problem } from "../../runtime/problem";
import { UserError } from "../../runtime/words";
import { say } from "../../speech/reader";
import type { Exported } from "../../src/export/exporter";
import { boardChoices, endings, formatsFor } from "../../src/export/formats";
import { sketchName } from "../../src/export/sketch-names";
import { replaceProgram } from "../../src/project/edits";
import { safeFileName } from "../../src/project/file-names";
import type { Program } from "../../src/project/project";
import type { Workbench } from "../workbench/workbench";
import { deviceIcon } from "../devices/device-icon";
import { exportProgram } from "../files/files";
import { textButton } from "../widgets/buttons";
import { showDialog } from "../widgets/dialog";
import { icon } from "../widgets/icons";
import { LightElement } from "../widgets/light-element";
import type { MenuItem } from "../widgets/menu";
import { saveFile } from "../widgets/save-file";
import { detourGuide, guide } from "./guide";
import "./download-dialog.css";
import { memoryWarnings } from "./memory-warnings";

type Status =
  | { readonly kind: "good" | "error"; readonly text: string }
  | { readonly kind: "busy"; readonly text: string; readonly share?: number };

/** Makes one program's file as soon as it is shown, and says how to get it onto the device. */
@customElement("device-download")
export class DeviceDownload extends LightElement {
  @property({ attribute: false }) workbench!: Workbench;
  @property({ attribute: false }) program!: Program;
  @property({ attribute: false }) close!: () => void;
  /** While it is unset, the file is for the board that suits the program. */
  @state() private board: string | undefined;
  @state() private suitedBoard: string | undefined;
  @state() private problems: readonly Problem[] = [];
  /** What can be had, if the device's own file can't. */
  @state() private instead: Format | undefined;
  @state() private shortages: readonly Problem[] = [];
  @state() private status: Status | undefined;
  /** The device's own file. */
  private made!: Promise<Exported>;

  override connectedCallback(): void {
    super.connectedCallback();
    const boards = boardChoices(this.kind).map(({ id }) => id);
    const usual = this.kind.defaultBoard === "first" ? boards[0] : undefined;
    this.board = boards.find((each) => each === this.program.board) ?? usual;
    this.prepare();
  }

  private get kind(): DeviceKind {
    return deviceKind(this.program.device);
  }

  private get ownFormat(): Format {
    return formatsFor(this.program.device)[0];
  }

  private get name(): string {
    const { name, programs } = this.workbench.project;
    return programs.length > 1 ? `${name} ${this.program.id}` : name;
  }

  private prepare(): void {
    const made = (this.made = this.make(this.ownFormat));
    this.status = { kind: "busy", text: say("Making the file…") };
    void made.then(({ problems, board, instead }) => {
      if (this.made !== made) return;
      this.instead = instead;
      this.suitedBoard = board;
      this.problems = problems;
      this.status = undefined;
    });
    this.shortages = [];
    void memoryWarnings(this.workbench, this.program, this.board).then((shortages) => {
      if (this.made === made) this.shortages = shortages;
    });
  }

  private async make(format: Format): Promise<Exported> {
    try {
      return await exportProgram({
        format,
        name: this.name,
        program: this.program,
        packages: this.workbench.project.packages,
        board: this.board,
      });
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return { problems: [{ severity: "error", message: error.words }] };
    }
  }

  private async save(format: Format): Promise<void> {
    const { content, problems, instead } = await (format === this.ownFormat
      ? this.made
      : this.make(format));
    if (content === undefined) return void ([this.problems, this.instead] = [problems, instead]);
    const base =
      format === "ino" ? sketchName(this.name) : safeFileName(this.name.replace(/\s+/g, "-"));
    const fileName = base + endings[format];
    saveFile(fileName, content);
    if (this.kind.defaultBoard === "suiting") this.keepBoard();
    this.status = { kind: "good", text: say("“{fileName}” is in your downloads.", { fileName }) };
  }

  /** The bench then follows that board, and the next download starts with it. */
  private keepBoard(): void {
    const { board, workbench } = this;
    const program = workbench.project.programs.find(({ id }) => id === this.program.id);
    if (!board || !program || program.board === board) return;
    workbench.store.edit((before) => replaceProgram(before, { ...program, board }));
  }

  private async sendByUsb(): Promise<void> {
    const [{ flash }, { content }] = await Promise.all([import("./usb"), this.made]);
    if (content === undefined) return;
    const show = (share?: number): void => {
      this.status = { kind: "busy", text: say("Sending. Leave the cable in…"), share };
    };
    show();
    try {
      const done = await flash(content as string, show);
      this.status = done
        ? { kind: "good", text: say("The program is on the board. Plug in the next one, or play!") }
        : undefined;
    } catch (error) {
      this.status = { kind: "error", text: (error as Error).message };
    }
  }

  protected override render(): TemplateResult {
    const errors = this.problems.filter(({ severity }) => severity === "error");
    if (this.instead) return this.renderDetour(this.instead, errors[0]);
    if (errors.length > 0) {
      // Another board may take it.
      return html`${this.renderBoardChoice()}
        <p role="alert">${say("This program can't be downloaded yet:")}</p>
        ${this.renderProblem(errors[0])}`;
    }
    return html`${this.renderBoardChoice()} ${guide(this.program.device, this.board)}
      ${[...this.problems, ...this.shortages].slice(-3).map((problem) => this.renderProblem(problem))}
      <div class="download-status" role="status">${this.renderStatus()}</div>
      <div class="actions">${this.renderActions()}</div>`;
  }

  private renderDetour(format: Format, reason: Problem): TemplateResult {
    return html`${this.renderProblem({ ...reason, severity: "warning" })}
      ${detourGuide(this.program.device)}
      <div class="download-status" role="status">${this.renderStatus()}</div>
      <div class="actions">
        ${textButton("download", say("Save for MakeCode"), () => void this.save(format), "primary")}
      </div>`;
  }

  private renderBoardChoice(): TemplateResult | typeof nothing {
    const boards = boardChoices(this.kind);
    if (boards.length === 0) return nothing;
    const choose = (board: string) => (): void => {
      this.board = board;
      this.prepare();
    };
    return html`<div class="download-boards" role="radiogroup" aria-label=${say("Your board")}>
      ${boards.map(
        ({ id, name }) =>
          html`<label class="button">
            <input
              type="radio"
              name="board"
              .checked=${id === (this.board ?? this.suitedBoard)}
              @change=${choose(id)}
            />${say(name)}
          </label>`,
      )}
    </div>`;
  }

  private renderProblem({ severity, message, place }: Problem): TemplateResult {
    const show = (): void => {
      this.close();
      this.workbench.markSpans(this.program.id, [place!]);
    };
    return html`<div class="note ${severity}">
      ${icon(severity)}<span>${say(message)}</span>
      ${place && textButton("target", say("Show me"), show, "small")}
    </div>`;
  }

  private renderStatus(): TemplateResult | typeof nothing {
    const { status } = this;
    if (!status) return nothing;
    if (status.kind === "busy") {
      return html`<label
        >${status.text}<progress value=${status.share ?? nothing}></progress
      ></label>`;
    }
    return html`<div class="note ${status.kind}">
      ${icon(status.kind === "good" ? "check" : "error")}<span>${status.text}</span>
    </div>`;
  }

  private renderActions(): TemplateResult {
    const format = this.ownFormat;
    const usb = html`<button
      type="button"
      class="button"
      ?disabled=${this.status?.kind === "busy"}
      @click=${this.sendByUsb}
    >
      ${icon("usb")}${say("Send by USB")}
    </button>`;
    return html`${format === "hex" ? textButton("file", say("Save for MakeCode"), () => void this.save("mkcd"), "quiet") : nothing}
    ${format === "hex" && "usb" in navigator ? usb : nothing}
    ${textButton("download", say("Save the file"), () => void this.save(format), "primary")}`;
  }

  protected override updated(changed: PropertyValues): void {
    const isNew = changed.has("program") || (changed.has("instead") && this.instead);
    if (isNew) this.querySelector<HTMLElement>(".primary")?.focus();
  }
}

export function menuItems(workbench: Workbench): MenuItem[] {
  const { programs } = workbench.project;
  return programs.flatMap((program) => {
    const [format] = formatsFor(program.device);
    if (!format) return [];
    const kind = say(deviceKind(program.device).name);
    const label =
      programs.length > 1
        ? say("“{id}” for the real {kind}", { id: program.id, kind })
        : say("For the real {kind}", { kind });
    const body = (close: () => void): TemplateResult =>
      html`<device-download
        .workbench=${workbench}
        .program=${program}
        .close=${close}
      ></device-download>`;
    return {
      label,
      detail: say("A {ending} file, and how to get it there", { ending: endings[format] }),
      icon: deviceIcon(program.device),
      action: (): unknown => showDialog(label, body, "wide"),
    };
  });
}
