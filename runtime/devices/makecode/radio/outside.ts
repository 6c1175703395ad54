// Radio between a bench and the boards on other computers.
import { toHex } from "../../../language/utf8";
import { isWave } from "../../../links/radio-waves";
import { UserError, words } from "../../../words";
import { bytesFromHex } from "../bytes";
import type { Transmission } from "./air";
import { RadioPacket } from "./packet";

/** Who a message is from when it comes from outside the bench. */
export const ROOM = "room";

export interface Wave extends Omit<Transmission, "record"> {
  /** In dBm, where it arrives. */
  readonly signal: number;
}

export function writeWave({ group, band, signal, load }: Wave): string {
  const content =
    load instanceof RadioPacket ? toHex(load.data) : `${load.source | 0} ${load.value | 0}`;
  return `${group} ${band} ${signal} ${content}`;
}

export function readWave(args: readonly string[]): Wave {
  if (!isWave(args.join(" "))) {
    throw new UserError(
      words("Write a group, a band, a signal strength and the packet's bytes in hexadecimal."),
    );
  }
  const [group, band, signal, source, value] = args.map(Number);
  if (args.length > 4) return { group, band, signal, load: { source, value } };
  return { group, band, signal, load: new RadioPacket(bytesFromHex(args[3])) };
}
