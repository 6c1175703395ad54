import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { createRef, ref, type Ref } from "lit/directives/ref.js";
import { currentLanguage, say } from "../../speech/reader";
import { howToPlayIn } from "../../src/project/how-to-play";
import { storedWords } from "../storage/stored-words";
import { iconButton, textButton } from "../widgets/buttons";
import { askForText, showDialog } from "../widgets/dialog";
import { isPlayOnly } from "../workbench/routes";
import { WorkbenchElement } from "../workbench/workbench-element";
import "./how-to-play.css";

function paragraphs(text: string): TemplateResult[] {
  return text.split(/\n+/).map((line) => html`<p dir="auto">${line}</p>`);
}

/** What the project says of how to play it, above the devices. It takes a few lines at most. */
@customElement("how-to-play")
export class HowToPlay extends WorkbenchElement {
  @state() private isHidden: boolean = false;
  @state() private isCut: boolean = false;

  private measured?: string;
  private readonly lines: Ref<HTMLElement> = createRef();
  private readonly resizing: ResizeObserver = new ResizeObserver(() =>
    requestAnimationFrame(() => this.measure()),
  );

  override connectedCallback(): void {
    super.connectedCallback();
    this.resizing.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizing.disconnect();
  }

  private get text(): string {
    const { project, background } = this.workbench.store;
    return project.howToPlay === undefined && background.howToPlay
      ? say(storedWords(background.howToPlay))
      : howToPlayIn(project, currentLanguage());
  }

  protected override render(): TemplateResult | typeof nothing {
    const { text } = this;
    if (!text) {
      const isOffered = !isPlayOnly && !this.workbench.layout.playing;
      const write = (): void => void this.write();
      return isOffered ? textButton("edit", say("Say how to play"), write, "quiet small") : nothing;
    }
    if (this.isHidden) {
      return textButton(
        "help",
        say("How to play"),
        () => void this.setHidden(false),
        "quiet small",
      );
    }
    const readAll = textButton("down", say("Read all"), () => void this.showAll(), "quiet small");
    const edit = iconButton(
      "edit",
      say("Change this hint"),
      () => void this.write(),
      "quiet small",
    );
    return html`<section aria-label=${say("How to play")}>
      <header>
        <strong>${say("How to play")}</strong>
        ${this.isCut ? readAll : nothing} ${isPlayOnly ? nothing : edit}
        ${iconButton("close", say("Hide this hint"), () => void this.setHidden(true), "quiet small")}
      </header>
      <div class="hint-lines" ${ref(this.lines)}>${paragraphs(text)}</div>
    </section>`;
  }

  protected override updated(): void {
    // Measuring lays the page out, which most updates of the workbench are no reason for.
    if (this.measured !== this.text) requestAnimationFrame(() => this.measure());
    this.measured = this.text;
  }

  private measure(): void {
    const lines = this.lines.value;
    this.isCut = !!lines && lines.scrollHeight > lines.clientHeight + 1;
  }

  /** The button that was pressed goes away, so the one that undoes this takes the focus. */
  private async setHidden(isHidden: boolean): Promise<void> {
    this.isHidden = isHidden;
    await this.focusLastButton();
  }

  private async focusLastButton(): Promise<void> {
    await this.updateComplete;
    [...this.querySelectorAll("button")].at(-1)?.focus();
  }

  private async showAll(): Promise<void> {
    await showDialog(say("How to play"), () => html`${paragraphs(this.text)}`);
  }

  private async write(): Promise<void> {
    const before = this.text;
    const advice = say(
      "Tell your players what to press, and what the lights and sounds mean. They see it in your link and your file too.",
    );
    const howToPlay = (await askForText(say("How to play"), before, advice))?.trim();
    if (howToPlay === undefined || howToPlay === before) return;
    this.isHidden = false;
    this.workbench.store.edit((project) => ({ ...project, howToPlay }));
    if (!before || !howToPlay) await this.focusLastButton();
  }
}
