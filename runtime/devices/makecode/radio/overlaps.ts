// Packets that are in the air at the same time.
import type { Micros } from "../../../kernel/clock";
import type { DeviceEvent } from "../../../kernel/events";
import type { Path } from "./coverage";
import { PACKET_BYTES, RadioPacket } from "./packet";

/** microbit-dal sends 1 Mbit a second. */
const BYTE_TIME: Micros = 8;
/** A preamble of 1, an address of 5, a length of 1 and a checksum of 2. */
const FRAME_BYTES = 9;
/** The firmware's header of 3, and its event of 16. */
const EVENT_BYTES = 19;

/** MakeCode sends a whole packet, however little of it is used. */
export function airTimeOf(load: RadioPacket | DeviceEvent): Micros {
  return BYTE_TIME * (FRAME_BYTES + (load instanceof RadioPacket ? PACKET_BYTES : EVENT_BYTES));
}

/** What a board's aerial is busy with. With no `path`, it is sending. */
interface Occupation {
  readonly until: Micros;
  readonly path: Path | undefined;
}

/** Spoils the paths that overlap at a board. It must be told of each as that begins. */
export class Overlaps {
  /** Only the one that ends last: any other that is still going on has been spoilt by it. */
  private readonly occupations: Map<string, Occupation> = new Map();

  sends(board: string, now: Micros, until: Micros): void {
    this.occupy(board, now, { until, path: undefined });
  }

  hears(path: Path, now: Micros, until: Micros): void {
    this.occupy(path.device, now, { until, path });
  }

  private occupy(board: string, now: Micros, next: Occupation): void {
    const before = this.occupations.get(board);
    if (before && before.until > now) {
      const reason = before.path && next.path ? "collision" : "sending";
      if (before.path) before.path.spoilt ??= reason;
      if (next.path) next.path.spoilt = reason;
      if (before.until > next.until) return;
    }
    this.occupations.set(board, next);
  }
}
