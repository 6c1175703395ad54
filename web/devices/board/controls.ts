// What stands under a board: a control for each thing that its program uses.
import { html, nothing, type TemplateResult } from "lit";
import { gestures, sensors } from "../../../runtime/devices/makecode/view";
import type { BoardView, PinView, SensorName } from "../../../runtime/devices/makecode/view";
import { say } from "../../../speech/reader";
import { icon } from "../../widgets/icons";
import "./controls.css";

export type Act = (action: string, ...args: readonly (string | number)[]) => void;

const PIN_MAX = 1023;

export function radioBadge({
  radioGroup,
  isYetToStart,
}: BoardView): TemplateResult | typeof nothing {
  if (isYetToStart)
    return html`<span class="board-badge">${icon("power")}${say("Starting…")}</span>`;
  if (radioGroup === null) return nothing;
  return html`<span class="board-badge" data-radio-group=${radioGroup}>
    ${icon("radio")}${say("Group {radioGroup}", { radioGroup })}
  </span>`;
}

export function gestureButtons(view: BoardView, act: Act): TemplateResult[] {
  return view.gestures.map(
    (name) =>
      html`<button
        type="button"
        class="button small board-gesture"
        data-gesture=${name}
        @click=${(): void => act("gesture", name)}
      >
        ${say(gestures[name].label)}
      </button>`,
  );
}

export function sensorSliders(view: BoardView, act: Act): TemplateResult[] {
  const used = (Object.keys(sensors) as SensorName[]).filter((name) => view.uses.includes(name));
  return used.map((name) => {
    const { label, min, max, unit } = sensors[name];
    const set = (value: number): void => act("set", name, value);
    return slider(say(label), view.sensors[name], [min, max], unit, set);
  });
}

/** A part shows its own pins. */
function pinsWithRows({ pins, parts = [] }: BoardView): PinView[] {
  const hasPart = ({ name }: PinView): boolean =>
    parts.some(({ pin, echo }) => pin === name || echo === name);
  return pins.filter((pin) => pin.mode !== "touch" && !hasPart(pin));
}

/** Two digital pins share a row. */
export function pinRowCount(view: BoardView): number {
  const shown = pinsWithRows(view);
  const digital = shown.filter(({ mode }) => mode === "digital-in" || mode === "digital-out");
  return shown.length - Math.floor(digital.length / 2);
}

export function pinRows(view: BoardView, act: Act): TemplateResult | typeof nothing {
  const { clips } = view;
  const isDriven = ({ name }: PinView): boolean =>
    clips?.some(({ pin, driven }) => pin === name && driven) ?? false;
  const shown = pinsWithRows(view);
  if (shown.length === 0) return nothing;
  return html`<div class="board-pins">${shown.map((pin) => pinRow(pin, isDriven(pin), act))}</div>`;
}

export function motorRows({ motors }: BoardView): TemplateResult[] {
  return motors.map((power, index) => gauge(say("Motor {index}", { index }), power, 100, "%"));
}

export function serialField(view: BoardView, act: Act): TemplateResult | typeof nothing {
  if (!view.uses.includes("serial")) return nothing;
  const send = (event: KeyboardEvent): void => {
    const field = event.target as HTMLInputElement;
    if (event.key !== "Enter") return;
    act("serial", field.value);
    field.value = "";
  };
  const label = say("Type a line for the serial port");
  return html`<input
    class="field small"
    enterkeyhint="send"
    aria-label=${label}
    placeholder=${label}
    @keydown=${send}
  />`;
}

/** An input that a lead drives only shows its level: no hand could change that. */
function pinRow({ name, mode, value }: PinView, isDriven: boolean, act: Act): TemplateResult {
  const label = say("Pin {name}", { name });
  if (isDriven && mode === "digital-in") return gauge(label, value, 1, "");
  if (isDriven && mode === "analog-in") return gauge(label, value, PIN_MAX, "");
  switch (mode) {
    case "digital-in":
      return slider(label, value, [0, 1], "", (level) => act("set", name, level * PIN_MAX));
    case "analog-in":
      return slider(label, value, [0, PIN_MAX], "", (level) => act("set", name, level));
    case "servo":
      return gauge(label, value, 180, "°");
    default:
      return gauge(label, value, mode === "analog-out" ? PIN_MAX : 1, "");
  }
}

export function slider(
  label: string,
  value: number,
  [min, max]: readonly [number, number],
  unit: string,
  set: (value: number) => void,
): TemplateResult {
  return html`<label class="board-row">
    <span>${label}</span>
    <input
      type="range"
      min=${min}
      max=${max}
      .value=${String(value)}
      @input=${(event: Event): void => set((event.target as HTMLInputElement).valueAsNumber)}
    />
    <span aria-hidden="true">${value} ${unit}</span>
  </label>`;
}

function gauge(label: string, value: number, max: number, unit: string): TemplateResult {
  return html`<label class="board-row">
    <span>${label}</span>
    <meter max=${max} value=${Math.abs(value)}></meter>
    <span>${value} ${unit}</span>
  </label>`;
}
