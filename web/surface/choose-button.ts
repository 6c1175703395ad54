import { html, type TemplateResult } from "lit";
import { say } from "../../speech/reader";
import { icon } from "../widgets/icons";
import type { Surface } from "./surface";

/** While it is on, a tap adds to the selection, as it does with Shift. */
export function chooseSeveralButton(surface: Surface, classes: string = ""): TemplateResult {
  return html`<button
    type="button"
    class="button square ${classes}"
    title=${say("Choose several")}
    aria-label=${say("Choose several")}
    aria-pressed=${surface.choosing}
    @click=${(): void => surface.setChoosing(!surface.choosing)}
  >
    ${icon("choose")}
  </button>`;
}
