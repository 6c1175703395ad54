import type { Bench } from "../../kernel/bench";
import type { Micros } from "../../kernel/clock";
import { addressText, type Message, type Transfer } from "../../kernel/records";
import { words } from "../../words";
import type { Board } from "./board";

const BYTES_KEPT = 32;
/** Of one board at a time. Further ones are only counted. */
const MOST_DIFFERENT = 24;
/** A transfer that comes again within this time is a repeat. */
const SWEEP: Micros = 1_000_000;
/** Repeats that go on are summed up after 1, 2, 4… sweeps, and then after this many. */
const MOST_SWEEPS = 16;

/** A transfer that has been listed, and its repeats since then. */
interface Series {
  readonly message: Message;
  repeats: number;
  isFresh: boolean;
  sweepsLeft: number;
  sweeps: number;
}

/** Lists the I²C transfers that nothing answers, with repeats folded so that polling can't flood. */
export class Unanswered {
  /** By board, and then by a hash of the transfer. */
  private readonly series: Map<string, Map<number, Series>> = new Map();
  private readonly warned: Set<string> = new Set();

  constructor(private readonly bench: Bench) {}

  note(board: Board, address: number, direction: Transfer["direction"], bytes: Uint8Array): void {
    const own = this.seriesOf(board.id);
    const channel = address * 2 + Number(direction === "read");
    const key = hashOf(channel, board.scheduler.site, bytes);
    const isFull = own.size >= MOST_DIFFERENT;
    const known = own.get(key) ?? (isFull ? own.get(OTHERS) : undefined);
    if (known) {
      known.repeats++;
      known.isFresh = true;
      return;
    }
    const data: Transfer = {
      address,
      direction,
      length: bytes.length,
      ...(direction === "write" && { bytes: [...bytes.subarray(0, BYTES_KEPT)] }),
    };
    const { time, id, place } = board;
    const message: Message = { time, via: "i2c", from: id, to: [], data, sender: place };
    this.bench.messages.add(message);
    const repeated = isFull ? { ...message, data: { ...data, varied: true } } : message;
    const series = { message: repeated, repeats: 0, isFresh: true, sweepsLeft: 1, sweeps: 1 };
    own.set(isFull ? OTHERS : key, series);
    this.warn(board, address);
  }

  private seriesOf(device: string): Map<number, Series> {
    let own = this.series.get(device);
    if (!own) {
      this.series.set(device, (own = new Map<number, Series>()));
      this.sweepLater(device);
    }
    return own;
  }

  private sweepLater(device: string): void {
    const { clock } = this.bench;
    clock.at(clock.now + SWEEP, () => this.sweep(device));
  }

  private sweep(device: string): void {
    const own = this.series.get(device)!;
    for (const [key, series] of own) {
      const { message, repeats, isFresh } = series;
      if (!isFresh) own.delete(key);
      series.isFresh = false;
      if (isFresh && --series.sweepsLeft > 0) continue;
      series.sweepsLeft = series.sweeps = Math.min(MOST_SWEEPS, series.sweeps * 2);
      series.repeats = 0;
      if (repeats === 0) continue;
      const data = { ...message.data, repeats };
      this.bench.messages.add({ ...message, time: this.bench.time, data });
    }
    if (own.size > 0) this.sweepLater(device);
    else this.series.delete(device);
  }

  private warn(board: Board, address: number): void {
    const program = board.setup.program.id;
    if (this.warned.has(program)) return;
    this.warned.add(program);
    board.warn(
      "unanswered",
      words(
        "Nothing here answers at the I²C address {address}, so reading gives 0. What is sent is listed in Messages.",
        { address: addressText(address) },
      ),
    );
  }
}

/** The key of all that come when a board has too many different ones. No hash is negative. */
const OTHERS = -1;

function hashOf(channel: number, site: number, bytes: Uint8Array): number {
  const mix = (hash: number, value: number): number => Math.imul(hash ^ value, 0x01000193);
  let hash = mix(mix(mix(0x811c9dc5, channel), site), bytes.length);
  for (let i = Math.min(bytes.length, BYTES_KEPT) - 1; i >= 0; i--) hash = mix(hash, bytes[i]);
  return hash >>> 2;
}
