// Places, wires and the conditions of a run. One that is wrong moves to `unused` with an error, and
// the rest of the bench stays as it is.
import * as z from "zod/mini";
import { isRecord } from "../../blocks/catalogue/stored";
import type { Json } from "../../runtime/json";
import { limits } from "../../runtime/limits";
import { quotedList, words, type Words } from "../../runtime/words";
import { fitsRobots, ROBOT_MODELS } from "../../runtime/world/robot-models";
import { objectionToWire } from "../../runtime/world/wires";
import type { KindOf } from "./device-kinds";
import { MOST_FLOOR_POINTS } from "./floor-places";
import { placesFor } from "./shapes";
import { shortText } from "./short-text";
import {
  without,
  withUnused,
  type StoredBench,
  type StoredDevice,
  type Unused,
} from "./stored-bench";

/** What a value would have to be, if it isn't that. */
type Rule = (value: unknown) => Words | undefined;
type Rules = Readonly<Record<string, Rule>>;

function rule(schema: z.ZodMiniType, needed: Words): Rule {
  return (value) => (schema.safeParse(value).success ? undefined : needed);
}

const most = limits.floorMetres;
const pairOf = (item: z.ZodMiniType): z.ZodMiniType => z.tuple([item, item]);
const side = z.number().check(z.positive(), z.maximum(most));

const yesOrNo = rule(z.boolean(), words("true or false, without quotation marks"));
const inMetres = rule(pairOf(z.number()), words("two numbers of metres, as in [1.5, 0]"));
const twoPins = rule(pairOf(z.string()), words('two pins, as in ["1:P1", "2:P2"]'));
const sizeOfFloor = rule(
  pairOf(side),
  words("two numbers of metres, each above 0 and at most {most}, as in [20, 12]", { most }),
);

const onTheFloor: Rule = (value) =>
  [value].flat(4).some((each) => typeof each === "number" && Math.abs(each) > most)
    ? words("on the floor, which ends {most} m from the middle", { most })
    : undefined;

const runsOfPoints = rule(
  z.array(z.array(pairOf(z.number())).check(z.minLength(2))),
  words("a list of runs, each of two points or more, as in [[[0, 0], [2, 0], [2, 2]]]"),
);

const strokes: Rule = (value) =>
  runsOfPoints(value) ??
  ((value as unknown[]).flat().length > MOST_FLOOR_POINTS
    ? words("made of {most, number} points at most", { most: MOST_FLOOR_POINTS })
    : onTheFloor(value));

const FLOOR: Rules = { size: sizeOfFloor, walls: strokes, lines: strokes };

const STANDING: Rules = {
  at: (value) => inMetres(value) ?? onTheFloor(value),
  heading: rule(z.number(), words("a number of degrees")),
  wanders: yesOrNo,
  name: rule(z.string(), words("a text")),
  robot: rule(z.enum(ROBOT_MODELS), words("one of {list}", { list: quotedList(ROBOT_MODELS) })),
};

const NO_ROBOT: Rules = { robot: () => words("missing, since no robot takes this kind of device") };

const TILED: Rules = {
  ...STANDING,
  at: rule(pairOf(z.int()), words("two whole numbers, as in [1, 0]")),
};

const CONDITIONS: Rules = {
  startSpread: rule(
    z.number().check(z.minimum(0), z.maximum(limits.startSpreadMs)),
    words("a number of milliseconds from 0 to {most}", { most: limits.startSpreadMs }),
  ),
  clockDrift: yesOrNo,
  collisions: yesOrNo,
  wires: rule(z.array(z.unknown()), words('a list of wires, as in [["1:P1", "2:P2"]]')),
  floor: (value) =>
    isRecord(value)
      ? undefined
      : words("a size, as in {example}", { example: '{"size": [20, 12]}' }),
};

export const DEVICE_KEYS: readonly string[] = Object.keys(STANDING);
export const FLOOR_KEYS: readonly string[] = Object.keys(FLOOR);
export const CONDITION_KEYS: readonly string[] = Object.keys(CONDITIONS);

/** Whether the value would be taken, if it stood under its key. */
export function wouldFit({ device, key, value }: Unused): boolean {
  const rules = device === undefined ? CONDITIONS : STANDING;
  return Object.hasOwn(rules, key) && !rules[key](value);
}

function subjectOf({ device: id, key }: Unused): Words {
  if (id === undefined) return key === "wire" ? words("A wire") : quotedList([key]);
  return key === "at"
    ? words("The place of device “{id}”", { id })
    : words("“{key}” of device “{id}”", { key, id });
}

class FloorCheck {
  readonly errors: Words[] = [];
  readonly unused: Unused[] = [];

  constructor(private readonly kindOf: KindOf) {}

  bench(given: StoredBench): StoredBench {
    const devices = this.devices(given.devices);
    const bench = this.keep(given, (key) => CONDITIONS[key], CONDITION_KEYS);
    const wires = (bench.wires as unknown[] | undefined)?.filter((wire) => this.takesWire(wire));
    const floor = bench.floor ? this.floor(bench.floor as Record<string, unknown>) : undefined;
    return { ...bench, devices, ...(wires && { wires }), ...(floor && { floor }) };
  }

  private devices(given: readonly StoredDevice[]): StoredDevice[] {
    const isTile = ({ id }: StoredDevice): boolean => !!this.kindOf(id)?.tiled;
    const devices = given.map((device) => {
      const rules = {
        ...(isTile(device) ? TILED : STANDING),
        ...(device.robot !== undefined && !fitsRobots(this.kindOf(device.id)) && NO_ROBOT),
      };
      return this.keep(device, (key) => rules[key], DEVICE_KEYS, { device: device.id });
    });
    // A tile with no place would lie on top of the one in the middle.
    const isAdrift = (device: StoredDevice, index: number): boolean =>
      isTile(device) && device.at === undefined && given[index].at !== undefined;
    if (!devices.some(isAdrift)) return devices;
    const settled = devices.filter((device, index) => isTile(device) && !isAdrift(device, index));
    const taken = new Set(settled.map(({ at = [0, 0] }) => JSON.stringify(at)));
    const free = placesFor("field", devices.length).filter((at) => !taken.has(JSON.stringify(at)));
    return devices.map((each, i) => (isAdrift(each, i) ? { ...each, at: free.shift() } : each));
  }

  private floor(floor: Record<string, unknown>): Record<string, unknown> {
    const ruleFor = (key: string): Rule => (Object.hasOwn(FLOOR, key) ? FLOOR[key] : onTheFloor);
    return this.keep(floor, ruleFor, Object.keys(floor), { prefix: "floor." });
  }

  private takesWire(wire: unknown): boolean {
    const unused = { key: "wire", value: wire };
    if (!this.passes(unused, twoPins)) return false;
    const objection = objectionToWire(wire as [string, string], this.kindOf);
    if (objection) this.leaveOut(unused, objection);
    return !objection;
  }

  /** The whole, without those of `keys` that break their rules. */
  private keep<T extends Readonly<Record<string, unknown>>>(
    whole: T,
    ruleFor: (key: string) => Rule,
    keys: readonly string[],
    { prefix = "", ...owner }: { device?: string; prefix?: string } = {},
  ): T {
    const isBad = (key: string): boolean =>
      whole[key] !== undefined &&
      !this.passes({ ...owner, key: prefix + key, value: whole[key] }, ruleFor(key));
    return without(whole, keys.filter(isBad));
  }

  private passes(given: Unused, by: Rule): boolean {
    const needed = by(given.value);
    if (!needed) return true;
    const values = { what: subjectOf(given), value: shortText(given.value as Json), needed };
    this.leaveOut(given, words("{what} is left out. It is {value}, but must be {needed}.", values));
    return false;
  }

  private leaveOut(given: Unused, error: Words): void {
    this.unused.push(given);
    this.errors.push(error);
  }
}

export function checkFloor(
  given: StoredBench,
  kindOf: KindOf,
): { bench: StoredBench; errors: Words[] } {
  const check = new FloorCheck(kindOf);
  const bench = check.bench(given);
  return { bench: withUnused(bench, check.unused), errors: check.errors };
}
