// MakeCode's own blocks that fill a parameter, and its field editors, as our fields.
import { HALF_CIRCLE, PIANO, SWITCH, type Preset } from "../../runtime/api/controls";
import type { Param, TypeText } from "../../runtime/api/declaration";
import { seconds, verbatim, wordsAs, type Words } from "../../runtime/words";
import { oneLine, shortened } from "./texts";

export interface Picker extends Pick<Param, "control" | "editor" | "range" | "starter"> {
  /** Of the parameters that it is any use for. */
  readonly types: readonly TypeText[];
}

type Options = (key: string) => string | undefined;

const MOST = { presets: 24, columns: 8, label: 30 } as const;

const toggle = (off: Words, on: Words): Picker => ({
  types: ["boolean", "number"],
  control: { kind: "switch", labels: [off, on] },
});
const ofNumber = (picker: Omit<Picker, "types">): Picker => ({ types: ["number"], ...picker });

const [up, down] = [wordsAs("switch", "up"), wordsAs("switch", "down")];
const COLOUR = ofNumber({ editor: "colour", starter: "0xff0000" });
const HUE = ofNumber({ range: [0, 255] });
const SPEED = ofNumber({ range: [-100, 100] });
const TURN_RATIO = ofNumber({ range: [-200, 200] });
const PROTRACTOR = ofNumber({ control: { kind: "dial", dial: HALF_CIRCLE } });
const NOTE = ofNumber({ control: PIANO, starter: "262" });

function times(...values: readonly number[]): Picker {
  const presets = values.map((value) => ({ label: seconds(value), value }));
  return ofNumber({ control: { kind: "presets", presets }, starter: "100" });
}

/** The ids of blocks and the names of field editors, in lower case. None means two things. */
const PICKERS: ReadonlyMap<string, Picker> = new Map(
  Object.entries({
    toggleonoff: { types: ["boolean", "number"], control: SWITCH },
    toggleyesno: toggle(wordsAs("switch", "no"), wordsAs("switch", "yes")),
    togglehighlow: toggle(wordsAs("switch", "low"), wordsAs("switch", "high")),
    togglewinlose: toggle(wordsAs("switch", "lose"), wordsAs("switch", "win")),
    toggleupdown: toggle(down, up),
    toggledownup: toggle(up, down),
    colornumberpicker: COLOUR,
    colornumber: COLOUR,
    colorwheelpicker: HUE,
    colorwheelhsvpicker: HUE,
    colorwheel: HUE,
    speedpicker: SPEED,
    speed: SPEED,
    turnratiopicker: TURN_RATIO,
    turnratio: TURN_RATIO,
    protractorpicker: PROTRACTOR,
    protractor: PROTRACTOR,
    device_note: NOTE,
    note: NOTE,
    timepicker: times(100, 200, 500, 1000, 2000, 5000),
    longtimepicker: times(100, 500, 1000, 10_000, 60_000, 3_600_000),
  }),
);

/** The blocks that choose a member of one of the device's enums, and the call round it if any. */
const MENUS: ReadonlyMap<string, readonly [name: string, call?: string]> = new Map([
  ["device_beat", ["BeatFraction", "music.beat"]],
  ["device_arrow", ["ArrowNames"]],
  ["digital_pin", ["DigitalPin"]],
  ["digital_pin_shadow", ["DigitalPin"]],
  ["analog_pin", ["AnalogPin"]],
  ["analog_pin_shadow", ["AnalogPin"]],
  ["analog_read_write_pin_shadow", ["AnalogPin"]],
  ["control_event_source_id", ["EventBusSource"]],
  ["control_event_value_id", ["EventBusValue"]],
]);

export function menuCalled(id: string): readonly [name: string, call?: string] | undefined {
  return MENUS.get(id);
}

export function presetOf(label: string, value: number): Preset {
  return { label: verbatim(shortened(oneLine(label), MOST.label)), value };
}

/** From `[["slow", 10], ["fast", 90]]`, or from `[10, 90]`. */
function presetsIn(data: string = ""): Preset[] {
  const items = data.matchAll(/(?:["']([^"']*)["']\s*,\s*)?["']?(-?\d+(?:\.\d+)?)/g);
  return [...items]
    .slice(0, MOST.presets)
    .map(([, label, value]) => presetOf(label ?? value, Number(value)));
}

/** `options` gives the parameter's `fieldOptions`. */
export function pickerCalled(name: string, type: TypeText, options: Options): Picker | undefined {
  const types = [type];
  switch (name) {
    case "gridpicker":
    case "pinpicker": {
      const columns = Math.min(Math.max(1, parseInt(options("columns") ?? "") || 4), MOST.columns);
      return { types, control: { kind: "grid", columns } };
    }
    case "numberdropdown": {
      const presets = presetsIn(options("data") ?? options("values"));
      return presets.length > 0 ? ofNumber({ control: { kind: "presets", presets } }) : undefined;
    }
    case "autocomplete":
      return { types, control: { kind: "suggestions", key: options("key") ?? "" } };
    default: {
      const picker = PICKERS.get(name.toLowerCase());
      return picker?.types.includes(type) ? picker : undefined;
    }
  }
}
