// Inputs as text, "500 1 click B".
import { UserError, words, type Words } from "../words";
import { oneOf } from "./arguments";
import type { DeviceKind } from "./device-kind";
import { devicesNamedBy, faultActions, isForAllBoards, RADIO } from "./fault-inputs";
import { floorActions } from "./floor-actions";
import type { Input } from "./plan";

export function parseInput(text: string): Input {
  const [time, device, action, ...args] = text.trim().split(/\s+/);
  if (action === undefined || !/^\d+(\.\d+)?$/.test(time)) {
    throw new UserError(
      words(
        "Can't read the input “{text}”. Write a time, a device and an action, as in “500 1 click B”.",
        { text },
      ),
    );
  }
  return { time: Number(time), device, action: action.toLowerCase(), args };
}

export function formatInput(input: Input): string {
  return [input.time, input.device, input.action, ...input.args].join(" ");
}

/** Switches a device off for good, because it has been taken off the bench. That is no fault. */
export const REMOVE = "remove";

type Check = (args: readonly string[]) => unknown;

function checksOf(readers: (typeof faultActions)["link"], device: string): Record<string, Check> {
  return Object.fromEntries(
    Object.entries(readers).map(([action, read]) => [action, read.bind(null, device)]),
  );
}

function actionsFor(input: Input, kind: DeviceKind | undefined): Record<string, Check> {
  const { radio, power, range, link } = faultActions;
  if (!kind || isForAllBoards(input)) return checksOf(radio, input.device);
  const hasRadio = kind.links?.includes("radio");
  const faults = { ...power, ...(hasRadio && range), ...((hasRadio || kind.tiled) && link) };
  return {
    ...kind.actions,
    ...(!kind.tiled && floorActions),
    reset: (): void => {},
    ...checksOf(faults, input.device),
  };
}

/** Why a device of this kind can't take the input, if it can't. One for all boards needs no kind. */
export function objectionTo(input: Input, kind: DeviceKind | undefined): Words | undefined {
  if (kind && input.action === REMOVE) return undefined;
  if (Object.hasOwn(faultActions.radio, input.action) && !isForAllBoards(input)) {
    return words("That is for all boards: write “{radio}” in place of the device.", {
      radio: RADIO,
    });
  }
  try {
    const actions = actionsFor(input, kind);
    actions[oneOf(input.action, Object.keys(actions))](input.args);
    return undefined;
  } catch (error) {
    if (error instanceof UserError) return error.words;
    throw error;
  }
}

/** Throws a `UserError` that quotes the input, for whoever has typed it. */
export function checkInput(
  input: Input,
  kind: DeviceKind | undefined,
  exists: (device: string) => boolean,
): void {
  // A wrong action after "radio" is best answered with the right ones.
  const named = input.device === RADIO && !kind ? [] : devicesNamedBy(input);
  const device = named.find((id) => !exists(id));
  const reason =
    device === undefined
      ? objectionTo(input, kind)
      : words("There is no device “{device}”.", { device });
  if (!reason) return;
  throw new UserError(
    words("In the input “{text}”: {reason}", { text: formatInput(input), reason }),
  );
}
