// What the faces write in the bench's list of messages.
import { placeOfSite } from "../../kernel/sites";
import type { MissReason } from "../../kernel/records";
import type { Place } from "../../problem";
import type { Face } from "../../world/table";
import { numberOf } from "./faces";
import type { Tile } from "./tile";

export interface Datagram {
  readonly from: Tile;
  readonly face: Face;
  readonly bytes: readonly number[];
  /** When, and by which call, the program sent it. */
  readonly time: number;
  readonly sender: Place | undefined;
}

export function logValue(from: Tile, face: Face, to: string): void {
  const { bench, faces, id, setup, time } = from;
  bench.messages.add({
    time,
    via: "face",
    from: id,
    to: [to],
    data: { face: numberOf(face), value: faces.sent[face] },
    sender: placeOfSite(setup.program, faces.sentFrom[face]),
  });
}

/** The reason for a loss is in the data as well, since there may be no neighbour to miss it. */
export function logDatagram(
  { from, face, bytes, time, sender }: Datagram,
  device: string | undefined,
  dropped: MissReason | "replaced" | undefined,
): void {
  const reached = dropped === undefined || dropped === "queue-full";
  from.bench.messages.add({
    time,
    via: "face",
    from: from.id,
    to: device !== undefined && reached ? [device] : [],
    data: { face: numberOf(face), bytes, ...(dropped && { dropped }) },
    sender,
    receptions: device === undefined || dropped === "replaced" ? [] : [{ device, missed: dropped }],
  });
}
