// What a check or a fault says that would have no effect. A file may hold it, but no check passes so.
import { deviceKind } from "../../runtime/devices";
import { devicesNamedBy, isFaultInput, isForAllBoards } from "../../runtime/kernel/fault-inputs";
import { ignoredFaults } from "../../runtime/kernel/faults";
import { floorActions } from "../../runtime/kernel/floor-actions";
import { objectionTo, parseInput } from "../../runtime/kernel/inputs";
import type { BenchPlan, Input } from "../../runtime/kernel/plan";
import { unknownKeys } from "../../runtime/unknown-keys";
import { joined, seconds, UserError, verbatim, words, type Words } from "../../runtime/words";
import { isSpot } from "../../runtime/world/spots";
import type { Check, Expectation } from "../project/project";
import { logPatternSchema } from "./log-condition";
import { devicesLookedAt, messagePatternSchema } from "./message-pattern";
import { partPatternSchema } from "./part-condition";
import { isDistance } from "./place-condition";
import { countIn, rangeIn } from "./ranges";

const MOST_SHOWN = 50;

const CHECK_KEYS: Readonly<Record<keyof Check, true>> = {
  name: true,
  for: true,
  inputs: true,
  expect: true,
};

const EXPECTATION_KEYS: Readonly<Record<keyof Expectation, true>> = {
  at: true,
  from: true,
  not: true,
  sameLeds: true,
  device: true,
  leds: true,
  serialIncludes: true,
  variable: true,
  equals: true,
  between: true,
  count: true,
  message: true,
  part: true,
  logged: true,
  near: true,
  within: true,
  translations: true,
};

/** Throws one `UserError` that names them all, so that one round of mending is enough. */
export function refuseMistakes(plan: BenchPlan, check: Check): void {
  const { inputs = [], expect = [] } = check;
  const kinds = new Map(plan.programs.map(({ id, device }) => [id, device]));
  const kindOn = new Map(plan.devices.map(({ id, program }) => [id, kinds.get(program)!]));
  const looksAt = new Set(expect.flatMap(devicesLookedAt));
  const mistakes = [
    ...unknownKeys(check, CHECK_KEYS, words("this check")),
    ...expect.flatMap(badKeys),
    ...[...looksAt].filter((id) => !kindOn.has(id)).map(noSuchDevice),
    ...badInputs(inputs, kindOn),
    ...ignoredFaults(plan.faults ?? {}, plan.devices),
  ];
  if (mistakes.length === 0) return;
  const shown = mistakes.slice(0, MOST_SHOWN);
  if (shown.length < mistakes.length) shown.push(verbatim("…"));
  throw new UserError(joined(shown));
}

function badKeys(expectation: Expectation, index: number): Words[] {
  const { not = false, message = {}, between, count, part, logged, near, within } = expectation;
  const where = words("expectation {number}", { number: index + 1 });
  const badValue = (key: string): Words[] => [
    words("In {where}, “{key}” has a value that is not allowed.", { where, key }),
  ];
  const badRange = (key: string): Words[] => [
    words("In {where}, “{key}” must be two numbers, the lower one first, as in [20, 30].", {
      where,
      key,
    }),
  ];
  return [
    ...unknownKeys(expectation, EXPECTATION_KEYS, where),
    ...(typeof not === "boolean" ? [] : badValue("not")),
    ...(between === undefined || rangeIn(between) ? [] : badRange("between")),
    ...(near === undefined || isSpot(near) ? [] : badValue("near")),
    ...(within === undefined || (isDistance(within) && near !== undefined)
      ? []
      : badValue("within")),
    ...(count === undefined || countIn(count) ? [] : badRange("count")),
    ...(part === undefined || partPatternSchema.safeParse(part).success ? [] : badValue("part")),
    ...(logged === undefined || logPatternSchema.safeParse(logged).success
      ? []
      : badValue("logged")),
    ...(messagePatternSchema.safeParse(message).success
      ? unknownKeys(message as object, messagePatternSchema.shape, where)
      : badValue("message")),
  ];
}

function noSuchDevice(id: string): Words {
  return words(
    "This check looks at the device “{id}”, but there is no such device. Put it back on the bench, or change the check.",
    { id },
  );
}

/** A mistake is told once, however many inputs make it. */
function badInputs(inputs: readonly string[], kindOn: ReadonlyMap<string, string>): Words[] {
  const firsts = new Map<string, Words>();
  for (const text of inputs) {
    const [sort, mistake] = mistakeIn(text, kindOn) ?? [];
    if (sort !== undefined && mistake && !firsts.has(sort)) firsts.set(sort, mistake);
  }
  return [...firsts.values()];
}

/** Most checks are recorded, so their reader has never seen an input as text. */
function mistakeIn(
  text: string,
  kindOn: ReadonlyMap<string, string>,
): [sort: string, mistake: Words] | undefined {
  let input: Input;
  try {
    input = parseInput(text);
  } catch (error) {
    if (error instanceof UserError) return [text, error.words];
    throw error;
  }
  const { device: id, action, args } = input;
  const when = seconds(input.time);
  const missing = devicesNamedBy(input).find((each) => !kindOn.has(each));
  if (missing !== undefined) {
    const gone = words(
      "At {when} this check uses device {id}, but there is no device “{id}” on the bench. Put it back, or change the check.",
      { when, id: missing },
    );
    return [`device ${missing}`, gone];
  }
  if (isForAllBoards(input)) return quoted(text, objectionTo(input, undefined));
  const kind = deviceKind(kindOn.get(id)!);
  const reason = objectionTo(input, kind);
  if (!reason) return undefined;
  const isOnFloor = !kind.tiled && Object.hasOwn(floorActions, action);
  if (isOnFloor || isFaultInput(input)) return quoted(text, reason);
  const values = { when, id, kind: kind.name };
  if (!Object.hasOwn(kind.actions, action)) {
    const unable = words(
      "At {when} this check does something (“{action}”) that device {id} ({kind}) can't do. Use the kind of device that the check was made for, or change the check.",
      { ...values, action },
    );
    return [`action ${id} ${action}`, unable];
  }
  const unfit = words(
    "At {when} this check uses a button or a value that device {id} ({kind}) doesn't have. {reason}",
    { ...values, reason },
  );
  return [`arguments ${id} ${args.join(" ")}`, unfit];
}

function quoted(text: string, reason?: Words): [sort: string, mistake: Words] | undefined {
  return reason && [text, words("In the input “{text}”: {reason}", { text, reason })];
}
