import { GROUND, SUPPLY } from "../../world/wires";
import { sources } from "./event-sources";

/** What tells one kind of board's hardware from another's. */
export interface BoardModel {
  /** Each pin's name, by the number that programs know it by. */
  readonly pins: ReadonlyMap<number, string>;
  /** The names of the pins that sense touch. */
  readonly touchPins: readonly string[];
  /** The names of the pins that can measure a voltage. */
  readonly analogPins: readonly string[];
  /** The names of the pins that can carry the serial line. */
  readonly serialPins: readonly string[];
  /** The names of all that takes a lead: the pins that reach the edge, the supply and the ground. */
  readonly terminals: readonly string[];
  /** Further names that programs may give the pins. */
  readonly pinAliases: Readonly<Record<string, number>>;
  readonly rgbLeds: number;
}

/** In per cent: what a Calliope mini 3 dims its RGB LEDs to, unless a program says otherwise. */
export const USUAL_BRIGHTNESS = 20;

export function pinNamed(model: BoardModel, name: string): number {
  return [...model.pins].find(([, each]) => each === name)![0];
}

function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, i) => first + i);
}

function numbered(letter: string, numbers: readonly number[]): [id: number, name: string][] {
  return numbers.map((number) => [sources.firstPin + number, `${letter}${number}`]);
}

function terminalsOf(pins: readonly (readonly [id: number, name: string])[]): string[] {
  return [...pins.map(([, name]) => name), SUPPLY, GROUND];
}

const microbitPins = numbered("P", [...range(0, 16), 19, 20]);
const calliopeOuterPins = [...numbered("P", range(0, 3)), ...numbered("C", range(4, 18))];

export const microbitModel: BoardModel = {
  pins: new Map(microbitPins),
  terminals: terminalsOf(microbitPins),
  touchPins: ["P0", "P1", "P2"],
  analogPins: ["P0", "P1", "P2", "P3", "P4", "P10"],
  serialPins: ["P0", "P1", "P2", "P8", "P12", "P13", "P14", "P15", "P16"],
  pinAliases: {},
  rgbLeds: 0,
};

export const calliopeModel: BoardModel = {
  pins: new Map([
    ...calliopeOuterPins,
    [119, "A0_SCL"],
    [120, "A0_SDA"],
    [121, "MIC"],
    [151, "RGB"],
    [152, "M0_DIR"],
    [153, "M0_SPEED"],
    [154, "M1_DIR"],
    [155, "M1_SPEED"],
    [156, "M_MODE"],
  ]),
  terminals: terminalsOf(calliopeOuterPins),
  touchPins: ["P0", "P1", "P2", "P3"],
  analogPins: ["P0", "P1", "P2", "C4", "C10", "C16", "C18", "A0_SCL", "A0_SDA", "MIC"],
  serialPins: ["P0", "P1", "P2", "P3", "C8", "C12", "C13", "C14", "C15", "C16", "C17"],
  pinAliases: {
    ...Object.fromEntries(numbered("P", range(4, 20)).map(([id, name]) => [name, id])),
    A1_RX: 116,
    A1_TX: 117,
  },
  rgbLeds: 3,
};
