// What stands behind MakeCode's pickers for colours, speeds and switches.
import type { Declaration } from "../api/declaration";
import { bool, declarersFor, num, text } from "../api/declare";
import type { Device } from "../kernel/device";
import { words } from "../words";
import { clamp } from "./arithmetic";
import { calculation } from "./maths";

const { fn } = declarersFor<Device>();

const SWITCHES = ["downUp", "upDown", "highLow", "onOff", "yesNo", "winLose"];
const NUMBERS = [
  ...["colorNumberPicker", "colorWheelPicker", "colorWheelHsvPicker"],
  ...["speedPicker", "turnRatioPicker", "protractor", "timePicker"],
];

const share = (percent: number): number => clamp(0, 100, percent) / 100;

function rgb(...levels: number[]): number {
  return levels.slice(0, 3).reduce((colour, level) => (colour << 8) | clamp(0, 255, level), 0);
}

/** `level` gets how far a channel is from being the hue's own: 0 if it is, 1 from a third of a turn on. */
function fromHue(hue: number, level: (distance: number) => number): number {
  const distances = [5, 3, 1].map((offset) => (offset + clamp(0, 360, hue) / 60) % 6);
  return rgb(...distances.map((sixths) => 255 * level(clamp(0, 1, Math.min(sixths, 4 - sixths)))));
}

function hsl(hue: number, saturation: number, lightness: number): number {
  const light = share(lightness);
  const reach = share(saturation) * Math.min(light, 1 - light);
  return fromHue(hue, (distance) => light + reach * (1 - 2 * distance));
}

function colour(
  name: string,
  params: readonly string[],
  mix: (...parts: number[]) => number,
): Declaration<Device> {
  const help = words("A colour from its {name} values.", { name: name.toUpperCase() });
  return {
    ...calculation(
      `colorHelpers.${name}`,
      params.map((each) => num(each)),
      help,
      mix,
    ),
    isOperator: false,
    hidden: true,
  };
}

export const pickersApi: readonly Declaration<Device>[] = [
  ...[...SWITCHES, ...NUMBERS].map((name) => {
    const param = SWITCHES.includes(name) ? bool("value") : num("value");
    const help = words("The value itself.");
    const run = (_: Device, value: unknown): unknown => value;
    return fn(`__internal.__${name}`, {
      params: [param],
      returns: param.type,
      help,
      hidden: true,
      run,
    });
  }),
  colour("rgb", ["red", "green", "blue"], rgb),
  colour("hsl", ["hue", "saturation", "lightness"], hsl),
  colour("hsv", ["hue", "saturation", "value"], (hue, saturation, value) =>
    fromHue(hue, (distance) => share(value) * (1 - share(saturation) * distance)),
  ),
  colour("cmyk", ["cyan", "magenta", "yellow", "black"], (cyan, magenta, yellow, black) =>
    rgb(...[cyan, magenta, yellow].map((ink) => 255 * (1 - share(ink)) * (1 - share(black)))),
  ),
  fn("colorHelpers.hex", {
    params: [text("hex", "#ff8000")],
    returns: "number",
    help: words("A colour from its hex code."),
    hidden: true,
    run(_, code: string): number {
      const digits = code.replace(/^#/, "");
      const full = digits.length === 3 ? digits.replace(/./g, "$&$&") : digits;
      return (full.length === 6 && parseInt(full, 16)) || 0;
    },
  }),
];
