// What an expectation asks of a variable: on one device, or on so many of them all.
import type { Json } from "../../runtime/json";
import type { Bench } from "../../runtime/kernel/bench";
import { choiceName } from "../../runtime/kernel/choices";
import type { Device } from "../../runtime/kernel/device";
import { words, type Value, type Words } from "../../runtime/words";
import type { Expectation } from "../project/project";
import { badCheck, canonical, isNeverOn, nameOn, type Condition, type Probe } from "./condition";
import { countIn, isWithin, rangeIn, rangeText } from "./ranges";
import { shortText } from "../project/short-text";

interface Reading {
  readonly name: string;
  readonly value: Json;
}

/** The first of the names that its program has. One that is switched off has none. */
function read({ instance }: Device, names: readonly string[]): Reading | undefined {
  for (const name of names) {
    const value = Object.values(instance?.variables(name) ?? {}).at(0);
    if (value !== undefined) return { name, value };
  }
  return undefined;
}

function valueText({ setup }: Device, name: string, value: Json | undefined): string {
  return choiceName(setup.program.choices, name, value) ?? shortText(value);
}

interface Wanted {
  isMetBy(value: Json): boolean;
  /** As the device's program calls it. */
  text(device: Device, name: string): Value;
}

function wantedBy({ variable: name = "", equals, between }: Expectation): Wanted {
  const range = rangeIn(between);
  if (range && equals !== undefined) {
    throw badCheck(
      words("This check has both “equals” and “between” for the variable “{name}”. Keep one.", {
        name,
      }),
    );
  }
  if (range) return { isMetBy: (value) => isWithin(range, value), text: () => rangeText(range) };
  if (equals === undefined) {
    throw badCheck(
      words("This check doesn't say what the variable “{name}” must equal.", { name }),
    );
  }
  const wanted = canonical(equals);
  return {
    isMetBy: (value) => canonical(value) === wanted,
    text: (device, called) => valueText(device, called, equals),
  };
}

export function variableCondition(
  bench: Bench,
  id: string,
  names: readonly string[],
  expectation: Expectation,
): Condition {
  const device = (): Device => bench.devices.get(id)!;
  const called = nameOn(bench, id);
  const noSuchVariable = (): Error =>
    badCheck(
      words("This check looks at the variable “{name}”, but device {id} has no such variable.", {
        name: names[0],
        id: called,
      }),
    );
  // One that an input switches on shows only then which variables it has.
  const look = (): Reading | undefined => {
    const reading = read(device(), names);
    if (!reading && device().instance) throw noSuchVariable();
    return device().powered ? reading : undefined;
  };
  if (isNeverOn(bench, id)) throw noSuchVariable();
  look();
  const wanted = wantedBy(expectation);
  const probe: Probe = () => {
    const reading = look();
    if (!reading)
      return { devices: [id], say: () => words("device {id} is not on", { id: called }) };
    const { name, value } = reading;
    if (wanted.isMetBy(value)) return undefined;
    const say = (): Words =>
      words("“{name}” on device {id} is {shortText}, not {shortText2}", {
        name,
        id: called,
        shortText: valueText(device(), name, value),
        shortText2: wanted.text(device(), name),
      });
    return { devices: [id], found: value, say };
  };
  const met = (): Words => {
    const { name, value } = look()!;
    const shown = valueText(device(), name, value);
    return words("“{name}” on device {id} is {shortText}", { name, id: called, shortText: shown });
  };
  return { probe, met };
}

/** Devices that are off, or whose program has no such variable, are not counted. */
export function countCondition(
  bench: Bench,
  names: readonly string[],
  expectation: Expectation,
): Condition {
  if (expectation.device !== undefined) {
    throw badCheck(words("This check counts devices, so it can't also name one."));
  }
  const range = countIn(expectation.count)!;
  const [low, high] = range;
  const wanted = wantedBy(expectation);
  const census = (): { counted: number; said: () => Words } => {
    const devices = [...bench.devices.values()];
    const having = devices.flatMap((device) => {
      const reading = read(device, names);
      return reading ? { device, ...reading } : [];
    });
    if (having.length === 0 && isEachProgramOn(devices)) {
      throw badCheck(
        words("This check looks at the variable “{name}”, but no device has such a variable.", {
          name: names[0],
        }),
      );
    }
    const counted = having.filter(
      ({ device, value }) => device.powered && wanted.isMetBy(value),
    ).length;
    const { device, name } = having.at(0) ?? { device: devices[0], name: names[0] };
    const said = (): Words =>
      words("“{name}” is {value} on {counted, plural, one {# device} other {# devices}}", {
        name,
        value: wanted.text(device, name),
        counted,
      });
    return { counted, said };
  };
  census();
  const probe: Probe = () => {
    const { counted, said } = census();
    if (isWithin(range, counted)) return undefined;
    const say = (): Words =>
      low === high
        ? words("{found}, not on {low}", { found: said(), low })
        : words("{found}, not on {low} to {high}", { found: said(), low, high });
    return { devices: [], found: counted, say };
  };
  return { probe, met: () => census().said() };
}

function isEachProgramOn(devices: readonly Device[]): boolean {
  const on = new Set(devices.filter((each) => each.instance).map(({ setup }) => setup.program));
  return devices.every(({ setup }) => on.has(setup.program));
}
