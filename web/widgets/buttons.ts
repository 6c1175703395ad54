import { html, type TemplateResult } from "lit";
import { icon, type IconName } from "./icons";

/** A button that shows only an icon. Its label is its tooltip and its accessible name. */
export function iconButton(
  name: IconName,
  label: string,
  onClick: (event: MouseEvent) => void,
  classes: string = "quiet",
): TemplateResult {
  return html`<button
    type="button"
    class="button square ${classes}"
    title=${label}
    aria-label=${label}
    @click=${onClick}
  >
    ${icon(name)}
  </button>`;
}

export function textButton(
  name: IconName,
  label: string,
  onClick: (event: MouseEvent) => void,
  classes: string = "",
): TemplateResult {
  return html`<button type="button" class="button ${classes}" @click=${onClick}>
    ${icon(name)}<span class="label">${label}</span>
  </button>`;
}
