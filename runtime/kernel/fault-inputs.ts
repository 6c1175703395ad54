// The inputs with which a fault begins and ends:
//   radio loss PERCENT | radio delay MS     for all boards; 0 ends it
//   ID off | on
//   ID out-of-range | in-range
//   ID cut OTHER | one-way OTHER | mend OTHER
import { UserError, words } from "../words";
import type { Act } from "../world/positions";
import { numberWithin } from "./arguments";
import { brokenLinks, endsKey, MOST_RADIO_DELAY, type DevicePair, type Faults } from "./faults";

/** What stands in a device's place in an input that is for all boards. */
export const RADIO = "radio";

/** Throws a `UserError` if the arguments are wrong, and else gives the change to the faults. */
type Reader = (device: string, args: readonly string[]) => (faults: Faults) => Faults;

type ListKey = "switchedOff" | "outOfRange";
type LinkKey = "deadLinks" | "oneWayLinks";

function amount(key: "radioLoss" | "radioDelay", most: number): Reader {
  return (_device, [arg]) => {
    const value = numberWithin(arg, 0, most);
    return () => ({ [key]: value });
  };
}

function listing(key: ListKey, isListed: boolean): Reader {
  return (device) =>
    ({ [key]: ids = [] }) => ({
      [key]: isListed ? [...new Set(ids).add(device)] : ids.filter((id) => id !== device),
    });
}

/** A link has one fault at a time. */
function linking(key?: LinkKey): Reader {
  return (device, args) => {
    const other = args.at(0);
    if (other === undefined || other === device) {
      throw new UserError(words("Name the device at the link's other end."));
    }
    const others = (links: readonly DevicePair[] = []): DevicePair[] =>
      links.filter((link) => !(link.includes(device) && link.includes(other)));
    return ({ deadLinks, oneWayLinks }) => {
      const rest = { deadLinks: others(deadLinks), oneWayLinks: others(oneWayLinks) };
      if (key) rest[key].push([device, other]);
      return rest;
    };
  };
}

const radioActions: Readonly<Record<string, Reader>> = {
  loss: amount("radioLoss", 100),
  delay: amount("radioDelay", MOST_RADIO_DELAY),
};

const powerActions: Readonly<Record<string, Reader>> = {
  off: listing("switchedOff", true),
  on: listing("switchedOff", false),
};

const rangeActions: Readonly<Record<string, Reader>> = {
  "out-of-range": listing("outOfRange", true),
  "in-range": listing("outOfRange", false),
};

const linkActions: Readonly<Record<string, Reader>> = {
  cut: linking("deadLinks"),
  "one-way": linking("oneWayLinks"),
  mend: linking(),
};

export const faultActions = {
  radio: radioActions,
  power: powerActions,
  range: rangeActions,
  link: linkActions,
} as const;

const readers: ReadonlyMap<string, Reader> = new Map(
  Object.values(faultActions).flatMap(Object.entries<Reader>),
);

export function isFaultInput({ action }: Act): boolean {
  return readers.has(action);
}

/** A device may be called "radio" too, so the action decides. */
export function isForAllBoards({ device, action }: Act): boolean {
  return device === RADIO && Object.hasOwn(radioActions, action);
}

/** All that a bench must have to take the input: none, one, or both ends of a link. */
export function devicesNamedBy(input: Act): string[] {
  if (isForAllBoards(input)) return [];
  const isLink = Object.hasOwn(linkActions, input.action);
  return isLink ? [input.device, ...input.args.slice(0, 1)] : [input.device];
}

/** The faults that hold after these inputs. The very same object, if none of them is about a fault. */
export function faultsAfter(start: Faults, inputs: readonly Act[]): Faults {
  let faults = start;
  for (const { device, action, args } of inputs) {
    const change = readers.get(action)?.(device, args);
    if (change) faults = { ...faults, ...change(faults) };
  }
  return faults;
}

/** For an input that is about a fault: whether it breaks something, rather than mends it. */
export function makesWorse(
  { action, args }: Act,
  { radioLoss = 0, radioDelay = 0 }: Faults,
): boolean {
  if (action === "loss") return Number(args[0]) > radioLoss;
  if (action === "delay") return Number(args[0]) > radioDelay;
  return !["on", "in-range", "mend"].includes(action);
}

/** The inputs that make the one set of faults of the other. */
export function faultInputsBetween(before: Faults, after: Faults): Act[] {
  const amounts = (key: "radioLoss" | "radioDelay", action: string): Act[] => {
    const [was, is] = [before[key] ?? 0, after[key] ?? 0];
    return was === is ? [] : [{ device: RADIO, action, args: [String(is)] }];
  };
  const lists = (key: ListKey, begins: string, ends: string): Act[] => {
    const only = (one: Faults, other: Faults, action: string): Act[] =>
      [...new Set(one[key])]
        .filter((id) => !other[key]?.includes(id))
        .map((device) => ({ device, action, args: [] }));
    return [...only(before, after, ends), ...only(after, before, begins)];
  };
  const [was, is] = [linkInputs(before), linkInputs(after)];
  const mended = [...was].filter(([ends]) => !is.has(ends));
  const broken = [...is].filter(([ends, { device, action }]) => {
    const old = was.get(ends);
    return old?.action !== action || (action === "one-way" && old.device !== device);
  });
  return [
    ...amounts("radioLoss", "loss"),
    ...amounts("radioDelay", "delay"),
    ...lists("switchedOff", "off", "on"),
    ...lists("outOfRange", "out-of-range", "in-range"),
    ...mended.map(([, input]) => ({ ...input, action: "mend" })),
    ...broken.map(([, input]) => input),
  ];
}

/** For each broken link, the input that breaks it so. */
function linkInputs(faults: Faults): Map<string, Act> {
  return new Map(
    brokenLinks(faults).map(({ from, to, isOneWay }) => [
      endsKey(from, to),
      { device: from, action: isOneWay ? "one-way" : "cut", args: [to] },
    ]),
  );
}
