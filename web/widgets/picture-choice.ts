import { html, type TemplateResult } from "lit";
import "./picture-choice.css";

export interface PicturedOption {
  readonly value: string;
  readonly label: string;
  /** An `<svg>`, drawn in `currentColor`. */
  readonly picture: TemplateResult;
}

/** Radio buttons with a small picture each, for the form's field `name`. */
export function pictureChoice(
  label: string,
  name: string,
  options: readonly PicturedOption[],
  first: string,
): TemplateResult {
  return html`<div class="picture-choice" role="radiogroup" aria-label=${label}>
    ${options.map(
      ({ value, label: caption, picture }) =>
        html`<label>
          ${picture}
          <span>
            <input type="radio" name=${name} value=${value} ?checked=${value === first} />
            ${caption}
          </span>
        </label>`,
    )}
  </div>`;
}
