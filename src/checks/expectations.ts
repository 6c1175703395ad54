// What each kind of expectation asks of a running bench.
import * as z from "zod/mini";
import type { Json } from "../../runtime/json";
import type { Bench } from "../../runtime/kernel/bench";
import type { Device } from "../../runtime/kernel/device";
import { words, type Words } from "../../runtime/words";
import type { Expectation } from "../project/project";
import { badCheck, isNeverOn, nameOn, type Condition, type Probe } from "./condition";
import { logCondition, logPatternSchema } from "./log-condition";
import {
  describePattern,
  matches,
  messagePatternSchema,
  type MessagePattern,
} from "./message-pattern";
import { partCondition, partPatternSchema } from "./part-condition";
import { placeCondition, regionIn } from "./place-condition";
import { countCondition, variableCondition } from "./variable-conditions";

const ALIKE = words("all devices show the same");
const UNLIKE = words("the devices look different");

const NAMES_SHOWN = 5;

const ABOUT_A_VARIABLE = ["equals", "between", "count"] as const;

/** What a pupil's copy in another language calls the variable, or prints. */
const translationsSchema = z.catch(
  z.array(z.string().check(z.minLength(1))).check(z.maxLength(100)),
  [],
);

/** Throws a `UserError` if the expectation can't be put to this bench. */
export function probeFor(expectation: Expectation, bench: Bench): Probe {
  const { sameLeds, leds, serialIncludes, variable, count, message, part, logged } = expectation;
  const device = (): string => deviceNamed(expectation.device);
  const others = translationsSchema.parse(expectation.translations);
  const region = regionIn(expectation);
  const conditions = [
    sameLeds !== undefined && sameLedsCondition(bench, sameLeds),
    leds !== undefined && ledsCondition(bench, device(), leds),
    region !== undefined && placeCondition(bench, device(), region),
    !!serialIncludes && serialCondition(bench, device(), [serialIncludes, ...others]),
    variable !== undefined &&
      (count === undefined
        ? variableCondition(bench, device(), [variable, ...others], expectation)
        : countCondition(bench, [variable, ...others], expectation)),
    message !== undefined && messageCondition(bench, messagePatternSchema.parse(message)),
    part !== undefined && partCondition(bench, device(), partPatternSchema.parse(part)),
    logged !== undefined && logCondition(bench, device(), logPatternSchema.parse(logged), others),
  ].filter((condition) => condition !== false);
  if (conditions.length === 0) {
    throw badCheck(words("One of this check's expectations doesn't say what must be true."));
  }
  const key = ABOUT_A_VARIABLE.find((each) => expectation[each] !== undefined);
  if (key && variable === undefined) {
    throw badCheck(
      words("One of this check's expectations has “{key}”, but no “variable”.", { key }),
    );
  }
  const probe: Probe = () => conditions.map((each) => each.probe()).find(Boolean);
  if (!expectation.not) return probe;
  const devices = expectation.device === undefined ? [] : [expectation.device];
  return () => (probe() ? undefined : { devices, say: () => conditions[0].met() });
}

function deviceNamed(id: string | undefined): string {
  if (id !== undefined) return id;
  throw badCheck(words("This check doesn't say which device to look at."));
}

/** Devices that a fault has switched off are left out. One that is not yet on counts, as dark. */
function sameLedsCondition(bench: Bench, wanted: boolean): Condition {
  const powered = (): Device[] =>
    [...bench.devices.values()].filter((device) => device.powered || device.isYetToStart);
  if (bench.plan.devices.filter(({ id }) => !isNeverOn(bench, id)).length < 2) {
    throw badCheck(words("This check compares devices, so it needs at least two."));
  }
  const probe: Probe = () => {
    const shown = powered().map((device) => ({
      id: device.id,
      leds: JSON.stringify(device.leds()),
    }));
    const counts = new Map<string, number>();
    for (const { leds } of shown) counts.set(leds, (counts.get(leds) ?? 0) + 1);
    if (counts.size <= 1 === wanted) return undefined;
    if (!wanted) return { devices: [], say: () => ALIKE };
    const [usual] = [...counts].reduce((most, each) => (each[1] > most[1] ? each : most));
    const devices = shown.filter(({ leds }) => leds !== usual).map(({ id }) => id);
    return { devices, say: () => oddOnesOut(devices.map((id) => nameOn(bench, id))) };
  };
  return { probe, met: () => (wanted ? ALIKE : UNLIKE) };
}

function oddOnesOut(all: readonly string[]): Words {
  const names = all.slice(0, NAMES_SHOWN).join(", ") + (all.length > NAMES_SHOWN ? "…" : "");
  return words(
    "{count, plural, one {device {names} looks} other {devices {names} look}} different from the rest",
    { count: all.length, names },
  );
}

function ledsCondition(bench: Bench, id: string, leds: Json): Condition {
  const wanted = JSON.stringify(leds);
  const shapeOf = (json: string): string => json.replace(/[\d.]+/g, "0");
  if (shapeOf(wanted) !== shapeOf(JSON.stringify(bench.devices.get(id)!.leds()))) {
    throw badCheck(
      words("This check's lights don't fit the display of device {id}.", { id: nameOn(bench, id) }),
    );
  }
  const probe: Probe = () => {
    const shown = JSON.stringify(bench.devices.get(id)!.leds());
    if (shown === wanted) return undefined;
    const say = (): Words =>
      words("device {id} shows other lights than it should", { id: nameOn(bench, id) });
    return { devices: [id], found: JSON.parse(shown) as Json, say };
  };
  const met = (): Words => words("device {id} shows these lights", { id: nameOn(bench, id) });
  return { probe, met };
}

/** Once the device has printed the text, that stays true. */
function serialCondition(bench: Bench, id: string, texts: readonly string[]): Condition {
  const [text] = texts;
  if (text.includes("\n")) {
    throw badCheck(
      words(
        "This check looks for a printed line with a line break in it. Expect each line by itself.",
      ),
    );
  }
  const longest = Math.max(...texts.map(({ length }) => length));
  let printed = false;
  /** The text may come in pieces, so the end of what came before is kept. */
  let tail = "";
  bench.serialListeners.push((device, written) => {
    if (printed || device !== id) return;
    const latest = tail + written;
    printed = texts.some((each) => latest.includes(each));
    tail = latest.slice(-longest);
  });
  const say = (): Words =>
    words("device {id} has not printed “{text}”", { id: nameOn(bench, id), text });
  return {
    probe: () => (printed ? undefined : { devices: [id], say }),
    met: () => words("device {id} has printed “{text}”", { id: nameOn(bench, id), text }),
  };
}

/** Once such a message has been sent, that stays true. */
function messageCondition(bench: Bench, pattern: MessagePattern): Condition {
  let sent = false;
  bench.messages.listeners.push((message) => (sent ||= matches(message, pattern)));
  const { from } = pattern;
  const message = describePattern(pattern, bench.plan.devices);
  const say = (): Words => words("{message} has not been sent", { message });
  return {
    probe: () => (sent ? undefined : { devices: from === undefined ? [] : [from], say }),
    met: () => words("{message} has been sent", { message }),
  };
}
