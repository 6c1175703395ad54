import { cloudLimits, levelFor } from "../../runtime/links/cloud-topics";

/** The arguments of the input `command`. */
export type CommandArgs = readonly [name: string, payload: string];

/** Undefined if the message is past a limit. */
export function commandArgs(name: string, payload: string): CommandArgs | undefined {
  const fits = name.length <= cloudLimits.nameLength && payload.length <= cloudLimits.payloadLength;
  return fits ? [levelFor(name), payload] : undefined;
}
