// What a check or a fault says that would have no effect. A file may hold it, but no check passes so.
import { deviceKind } from "../../runtime/devices";
import { ignoredFaults } from "../../runtime/kernel/faults";
import { checkInput, parseInput } from "../../runtime/kernel/inputs";
import type { BenchPlan } from "../../runtime/kernel/plan";
import { unknownKeys } from "../../runtime/unknown-keys";
import { joined, UserError, verbatim, words, type Words } from "../../runtime/words";
import type { Check, Expectation } from "../project/project";
import { devicesLookedAt, messagePatternSchema } from "./message-pattern";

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
  message: true,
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
  const { not = false, message = {} } = expectation;
  const where = words("expectation {number}", { number: index + 1 });
  const badValue = (key: string): Words[] => [
    words("In {where}, “{key}” has a value that is not allowed.", { where, key }),
  ];
  return [
    ...unknownKeys(expectation, EXPECTATION_KEYS, where),
    ...(typeof not === "boolean" ? [] : badValue("not")),
    ...(messagePatternSchema.safeParse(message).success
      ? unknownKeys(message as object, messagePatternSchema.shape, where)
      : badValue("message")),
  ];
}

function noSuchDevice(id: string): Words {
  return words("This check looks at the device “{id}”, but there is no such device.", { id });
}

/** A missing device is named once, however many inputs are for it. */
function badInputs(inputs: readonly string[], kindOn: ReadonlyMap<string, string>): Words[] {
  const missing = new Set<string>();
  return inputs.flatMap((text) => {
    try {
      const input = parseInput(text);
      const kind = kindOn.get(input.device);
      if (missing.has(input.device)) return [];
      if (kind === undefined) missing.add(input.device);
      checkInput(input, kind === undefined ? undefined : deviceKind(kind));
      return [];
    } catch (error) {
      if (error instanceof UserError) return [error.words];
      throw error;
    }
  });
}
