import { nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { say } from "../../speech/reader";
import { storedWords } from "../storage/stored-words";
import { iconButton } from "../widgets/buttons";
import { WorkbenchElement } from "../workbench/workbench-element";
import { benchNote } from "./bench-note";

@customElement("how-to-play")
export class HowToPlay extends WorkbenchElement {
  @state() private isHidden: boolean = false;

  protected override render(): TemplateResult | typeof nothing {
    const { howToPlay } = this.workbench.store.background;
    if (!howToPlay || this.isHidden) return nothing;
    const hide = (): boolean => (this.isHidden = true);
    const close = iconButton("close", say("Hide this hint"), hide, "quiet small");
    return benchNote("hint", say(storedWords(howToPlay)), close);
  }
}
