import { html, type TemplateResult } from "lit";
import "./device-picker.css";

export function devicePicker(
  label: string,
  devices: readonly { readonly id: string }[],
  chosen: string | undefined,
  onChoose: (id: string) => void,
): TemplateResult {
  const choose = ({ target }: Event): void => onChoose((target as HTMLSelectElement).value);
  return html`<label class="device-picker">
    <span>${label}</span>
    <select class="field small" aria-label=${label} @change=${choose}>
      ${devices.map(({ id }) => html`<option value=${id} .selected=${id === chosen}>${id}</option>`)}
    </select>
  </label>`;
}
