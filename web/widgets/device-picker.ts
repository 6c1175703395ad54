import { html, type TemplateResult } from "lit";
import { listedName, type Named } from "../../src/project/device-names";
import "./device-picker.css";

export function devicePicker(
  label: string,
  devices: readonly Named[],
  chosen: string | undefined,
  onChoose: (id: string) => void,
): TemplateResult {
  const choose = ({ target }: Event): void => onChoose((target as HTMLSelectElement).value);
  return html`<label class="device-picker">
    <span>${label}</span>
    <select class="field small" aria-label=${label} @change=${choose}>
      ${devices.map((device) => html`<option value=${device.id} .selected=${device.id === chosen}>${listedName(device)}</option>`)}
    </select>
  </label>`;
}
