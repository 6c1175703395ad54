// The controls for a part's settings.
import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";

export function choiceField<T extends string>(
  label: string,
  choices: readonly (readonly [value: T, text: string])[],
  chosen: T,
  choose: (value: T) => void,
): TemplateResult {
  const changed = ({ target }: Event): void => choose((target as HTMLSelectElement).value as T);
  return html`<label>
    ${label}
    <select class="field small" @change=${changed}>
      ${choices.map(([value, text]) => html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`)}
    </select>
  </label>`;
}

export function countField(
  label: string,
  value: number,
  most: number,
  set: (value: number) => void,
): TemplateResult {
  const changed = ({ target }: Event): void => {
    const field = target as HTMLInputElement;
    if (field.reportValidity()) set(field.valueAsNumber);
  };
  return html`<label>
    ${label}
    <input
      class="field small"
      type="number"
      required
      min="1"
      max=${most}
      .value=${String(value)}
      @change=${changed}
    />
  </label>`;
}
