import { html, nothing, type TemplateResult } from "lit";
import { until } from "lit/directives/until.js";
import { loadPicture } from ".";
import "./device-icon.css";

const icons = new Map<string, Promise<unknown>>();

/** A small still drawing of a kind of device. It keeps its room until the drawing has come. */
export function deviceIcon(kind: string): TemplateResult {
  if (!icons.has(kind)) {
    const drawing = loadPicture(kind).then((picture) => picture?.icon());
    icons.set(
      kind,
      drawing.catch(() => nothing),
    );
  }
  return asDeviceIcon(until(icons.get(kind)));
}

/** Fits a drawing of a device into the room that it is given. */
export function asDeviceIcon(drawing: unknown): TemplateResult {
  return html`<span class="device-icon">${drawing}</span>`;
}
