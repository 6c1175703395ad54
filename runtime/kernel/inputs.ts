// Inputs as text, "500 1 click B".
import { UserError, words, type Words } from "../words";
import { oneOf } from "./arguments";
import type { DeviceKind } from "./device-kind";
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

/** Why a device of this kind can't take the input, if it can't. */
export function objectionTo({ action, args }: Input, kind: DeviceKind): Words | undefined {
  try {
    const actions = { ...kind.actions, ...(!kind.tiled && floorActions) };
    const known = oneOf(action, [...Object.keys(actions), "reset", "off"]);
    if (known in actions) actions[known](args);
    return undefined;
  } catch (error) {
    if (error instanceof UserError) return error.words;
    throw error;
  }
}

/** Throws a `UserError` that quotes the input, for whoever has typed it. */
export function checkInput(input: Input, kind: DeviceKind | undefined): void {
  const { device } = input;
  const reason = kind
    ? objectionTo(input, kind)
    : words("There is no device “{device}”.", { device });
  if (!reason) return;
  throw new UserError(
    words("In the input “{text}”: {reason}", { text: formatInput(input), reason }),
  );
}
