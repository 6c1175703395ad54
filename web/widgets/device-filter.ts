import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { say } from "../../speech/reader";
import { listedName, type Named } from "../../src/project/device-names";

/** "teacher (3)", or else "Device 3": for where a bare id would pass for any number. */
export function deviceLabel(device: Named): string {
  const name = listedName(device);
  return name === device.id ? say("Device {id}", { id: name }) : name;
}

/** Chooses one device, or all of them. */
export function deviceFilter(
  label: string,
  devices: readonly Named[],
  chosen: string | undefined,
  onChoose: (id: string | undefined) => void,
): TemplateResult {
  const choose = ({ target }: Event): void =>
    onChoose(devices[(target as HTMLSelectElement).selectedIndex - 1]?.id);
  const option = (device: Named): TemplateResult =>
    html`<option .selected=${device.id === chosen}>${deviceLabel(device)}</option>`;
  return html`<select class="field small" aria-label=${label} @change=${choose}>
    <option .selected=${chosen === undefined}>${say("All devices")}</option>
    ${guard([devices, chosen, say("All devices")], () => devices.map(option))}
  </select>`;
}
