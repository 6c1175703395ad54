import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { say } from "../../speech/reader";
import { localized } from "../language";
import { readSetting, writeSetting } from "../settings";
import { textButton } from "../widgets/buttons";
import { icon } from "../widgets/icons";
import { LightElement } from "../widgets/light-element";
import "./keep-work-note.css";

const SETTING = "keep-work-note";

/** No feature tells of this. Every browser on an iPad is WebKit, and Chrome only claims to be. */
function mayClearStorage(): boolean {
  const isWebKit = /AppleWebKit/.test(navigator.userAgent) && !/Chrome\//.test(navigator.userAgent);
  return isWebKit && !matchMedia("(display-mode: standalone)").matches;
}

/** Tells Safari's users that it clears the storage of a site that they haven't used for a week. */
@localized
@customElement("keep-work-note")
export class KeepWorkNote extends LightElement {
  /** For the editor, where a pupil who came by a link sees it: short, and gone once read. */
  @property({ type: Boolean }) once: boolean = false;
  @state() private isRead: boolean = readSetting(SETTING) === "read";

  protected override render(): TemplateResult | typeof nothing {
    if (!mayClearStorage() || (this.once && this.isRead)) return nothing;
    const dismiss = (): void => {
      writeSetting(SETTING, "read");
      this.isRead = true;
    };
    const advice = this.once
      ? say("To keep yours, press “Download” and choose “Project file”.")
      : say(
          "To keep them, press “Download all”. They are safer if you add Glowbench to the Home Screen or the Dock, and open that file there.",
        );
    return html`<div class="note warning">
      ${icon("warning")}
      <p>
        <strong>
          ${say("This browser may delete your projects if you don't come back within 7 days.")}
        </strong>
        ${advice}
      </p>
      ${this.once ? textButton("check", say("Got it"), dismiss, "small") : nothing}
    </div>`;
  }
}
