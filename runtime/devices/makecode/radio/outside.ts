// Radio between a bench and the boards on other computers. A transmission crosses as text, the
// arguments of the input `radio`: group, band, signal, and a packet in hex or an event's two numbers.
import { toHex } from "../../../language/utf8";
import { UserError, words } from "../../../words";
import { bytesFromHex } from "../bytes";
import type { Transmission } from "./air";
import { RadioPacket } from "./packet";

/** The type of the effect that each transmission gives off. Its data is `{ wave: TEXT }`. */
export const ON_AIR = "on-air";

/** Who a message is from when it comes from outside the bench. */
export const ROOM = "room";

export type Wave = Omit<Transmission, "record">;

const WAVE = /^\d{1,3} \d{1,3} -?\d{1,3} ((?:[\da-f]{2}){1,64}|-?\d{1,10} -?\d{1,10})$/i;

export function isWave(text: string): boolean {
  return WAVE.test(text);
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
