// What the faces write in the bench's list of messages.
import type { MissReason } from "../../kernel/records";
import type { Place } from "../../problem";
import type { Face } from "./face";

export interface Datagram {
  readonly from: Face;
  readonly bytes: readonly number[];
  /** When, and by which call, the program sent it. */
  readonly time: number;
  readonly sender: Place | undefined;
}

export function logValue(from: Face, to: Face): void {
  const { bench, id, setup, time } = from.tile;
  bench.messages.add({
    time,
    via: "face",
    from: id,
    to: [to.tile.id],
    data: { face: from.number, value: from.sent },
    sender: setup.program.sites[from.sentFrom],
  });
}

/** The reason for a loss is in the data as well, since there may be no neighbour to miss it. */
export function logDatagram(
  { from, bytes, time, sender }: Datagram,
  to: Face | undefined,
  dropped: MissReason | "replaced" | undefined,
): void {
  const device = to?.tile.id;
  const reached = dropped === undefined || dropped === "queue-full";
  from.tile.bench.messages.add({
    time,
    via: "face",
    from: from.tile.id,
    to: device !== undefined && reached ? [device] : [],
    data: { face: from.number, bytes, ...(dropped && { dropped }) },
    sender,
    receptions: device === undefined || dropped === "replaced" ? [] : [{ device, missed: dropped }],
  });
}
