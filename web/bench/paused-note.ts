import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { say } from "../../speech/reader";
import { iconButton, textButton } from "../widgets/buttons";
import { watch } from "../widgets/signal";
import { WorkbenchElement } from "../workbench/workbench-element";
import { benchNote } from "./bench-note";
import "./paused-note.css";

/** Says why nothing happens when a device on a paused bench is pressed, tilted or moved. */
@customElement("paused-note")
export class PausedNote extends WorkbenchElement {
  @state() private isShown: boolean = false;

  constructor() {
    super();
    watch(
      this,
      () => this.workbench.bench.playedWhilePaused,
      () => (this.isShown = true),
    );
  }

  protected override willUpdate(): void {
    this.isShown &&= this.workbench.bench.paused;
  }

  protected override render(): TemplateResult | typeof nothing {
    if (!this.isShown) return nothing;
    const playOn = (): void => this.workbench.bench.setPaused(false);
    return benchNote(
      "trouble",
      say("The bench is paused, so nothing happens yet."),
      html`${textButton("play", say("End the pause"), playOn, "small glowing")}
      ${iconButton("close", say("Hide this note"), () => (this.isShown = false), "quiet small")}`,
    );
  }
}
