// What an expectation asks of a part: `{kind, pin, …}`, with any of the things that its view says.
import * as z from "zod/mini";
import type { Json } from "../../runtime/json";
import type { Bench } from "../../runtime/kernel/bench";
import type { Fact, PartKind, PartView } from "../../runtime/kernel/part";
import { joined, words, type Value, type Words } from "../../runtime/words";
import { isSameData } from "../project/same-data";
import { shortText } from "../project/short-text";
import { badCheck, nameOn, type Condition, type Probe } from "./condition";
import { isWithin, rangeIn, rangeText } from "./ranges";

export const partPatternSchema = z.catchall(
  z.object({ kind: z.string(), pin: z.optional(z.string()), address: z.optional(z.number()) }),
  z.json(),
);

function wantedIn(pattern: PartView): [key: string, value: Json][] {
  const entries = Object.entries(pattern) as [string, Json][];
  return entries.filter(([key]) => key !== "kind" && key !== "pin" && key !== "address");
}

function factOf(kind: PartKind | undefined, key: string): Fact {
  if (kind?.facts && Object.hasOwn(kind.facts, key)) return kind.facts[key];
  return { say: (part, value) => words("{part} has “{key}” = {value}", { part, key, value }) };
}

/** Two numbers are a range, unless the fact is a list itself. */
function shown(value: Json | undefined, { isList }: Fact): Value {
  const range = !isList && rangeIn(value);
  return range ? rangeText(range) : typeof value === "number" ? value : shortText(value);
}

function subjectOf(kind: PartKind | undefined, part: PartView, id: string): Words {
  const title = kind?.title?.(part) ?? words("the part “{kind}”", { kind: part.kind });
  return words("{title} of device {id}", { title, id });
}

/** "the servo at P1 of device 1 has the angle 90" */
export function describePart(kinds: readonly PartKind[], pattern: PartView, id: string): Words {
  const kind = kinds.find((each) => each.id === pattern.kind);
  const part = subjectOf(kind, pattern, id);
  const facts = wantedIn(pattern).map(([key, value]) => {
    const fact = factOf(kind, key);
    return fact.say(part, shown(value, fact));
  });
  return facts.length > 0 ? joined(facts, ", ") : words("{part} is there", { part });
}

export function partCondition(bench: Bench, id: string, pattern: PartView): Condition {
  const kind = bench.partKinds.find((each) => each.id === pattern.kind);
  if (!kind) {
    const list = bench.partKinds.map((each) => each.id).join(", ");
    throw badCheck(
      words("This check looks at a part “{kind}”, but the parts are {list}.", {
        kind: pattern.kind,
        list,
      }),
    );
  }
  const wanted = wantedIn(pattern);
  const [key] = wanted.find(([each]) => kind.facts && !Object.hasOwn(kind.facts, each)) ?? [];
  if (key !== undefined) {
    const list = Object.keys(kind.facts!).join(", ");
    throw badCheck(
      words("This check asks a “{kind}” for “{key}”, but that has only {list}.", {
        kind: kind.id,
        key,
        list,
      }),
    );
  }
  const pin = pattern.pin?.toUpperCase();
  const isMeant = (part: PartView): boolean =>
    part.kind === kind.id &&
    (pin ?? part.pin) === part.pin &&
    (pattern.address ?? part.address) === part.address;
  const differs = (part: PartView): [string, Json] | undefined =>
    wanted.find(([each, value]) => !fits(part[each], value));
  const probe: Probe = () => {
    const device = bench.devices.get(id)!;
    const parts = device.setup.kind.partsOf?.(device).filter(isMeant) ?? [];
    if (parts.some((part) => !differs(part))) return undefined;
    const [part] = parts;
    const say = (): Words => {
      const subject = subjectOf(kind, part ?? pattern, nameOn(bench, id));
      if (!part) return words("{part} is not there", { part: subject });
      const [key, value] = differs(part)!;
      return missOf(factOf(kind, key), subject, part[key] ?? null, value);
    };
    return { devices: [id], say };
  };
  return { probe, met: () => describePart(bench.partKinds, pattern, nameOn(bench, id)) };
}

function fits(found: Json | undefined, wanted: Json): boolean {
  const range = typeof found === "number" && rangeIn(wanted);
  return range ? isWithin(range, found) : isSameData(found ?? null, wanted);
}

function missOf(fact: Fact, part: Words, found: Json, wanted: Json): Words {
  const own = fact.sayMiss?.(part, found, wanted);
  if (own) return own;
  const state = fact.say(part, typeof found === "number" ? found : shortText(found));
  if (typeof found === "boolean") return state;
  return words("{state}, and that should be {wanted}", { state, wanted: shown(wanted, fact) });
}
