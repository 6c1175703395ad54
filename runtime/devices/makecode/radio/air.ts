import type { Bench } from "../../../kernel/bench";
import { toMicros, type Micros } from "../../../kernel/clock";
import type { DeviceEvent } from "../../../kernel/events";
import type { Random } from "../../../kernel/random";
import { wasReached, type Message, type MissReason, type Reception } from "../../../kernel/records";
import type { Link } from "../../../kernel/world";
import { words } from "../../../words";
import { ON_AIR } from "../../../links/radio-waves";
import { ROOM, writeWave, type Wave } from "./outside";
import { describeLoad, type RadioPacket } from "./packet";
import type { Radio } from "./radio";

const MIN_DELAY: Micros = 1000;
const MAX_DELAY: Micros = 1999;

/** Each message in the log may name this many boards, however crowded the bench. */
const ALWAYS_NAMED = 32;
/** Further boards are named until the whole log has had this many. */
const EXTRA_NAMES = 500_000;

export interface Transmission {
  readonly group: number;
  readonly band: number;
  /** In dBm, where it arrives. */
  readonly signal: number;
  readonly load: RadioPacket | DeviceEvent;
  /** What the log knows of it before it arrives. */
  readonly record: Omit<Message, "to" | "receptions">;
}

interface Flight {
  /** Set on arrival. */
  message?: Message;
}

/** What the radios on a bench send through. */
export class Air implements Link {
  readonly runAhead: Micros = MIN_DELAY;

  private readonly radios: Map<string, Radio> = new Map();
  /** By sender; `undefined` stands for all outside the bench. */
  private readonly lastArrivals: Map<string | undefined, Micros> = new Map();
  private readonly flights: Flight[] = [];
  private readonly random: Random;
  private readonly losses: Random;
  private extraNamesLeft: number = EXTRA_NAMES;

  constructor(private readonly bench: Bench) {
    this.random = bench.random("radio");
    this.losses = bench.random("radio loss");
  }

  /** After a reset, the board's new radio takes the old one's place. */
  join(radio: Radio): void {
    this.radios.set(radio.board.id, radio);
    this.bench.world.join(this, radio.board.id);
  }

  /** One board's packets keep their order. Those of two boards may overtake each other. */
  send(from: Radio, transmission: Transmission): void {
    const { id, scheduler } = from.board;
    const late = toMicros(this.bench.faults.radioDelay ?? 0);
    const due = scheduler.now + late + this.random.between(MIN_DELAY, MAX_DELAY);
    if (this.bench.world.isInRange(id, undefined))
      from.board.effect(ON_AIR, { wave: writeWave(transmission) });
    this.fly(Math.max(due, this.lastArrivals.get(id) ?? 0), transmission, from);
  }

  /** A network brings packets in bunches, which would overfill the boards, so they are spaced out. */
  fromOutside(wave: Wave): void {
    const { time, clock } = this.bench;
    const arrival = Math.max(clock.now, this.lastArrivals.get(undefined) ?? 0) + MIN_DELAY;
    const record = { time, via: "radio", from: ROOM, data: describeLoad(wave.load) } as const;
    this.fly(arrival, { ...wave, record });
  }

  private fly(arrival: Micros, transmission: Transmission, from?: Radio): void {
    const flight: Flight = {};
    this.lastArrivals.set(from?.board.id, arrival);
    this.flights.push(flight);
    this.bench.clock.at(arrival, () => {
      flight.message = this.deliver(from, transmission);
      // The log is in the order of sending.
      while (this.flights[0]?.message) this.bench.messages.add(this.flights.shift()!.message!);
    });
  }

  private deliver(from: Radio | undefined, transmission: Transmission): Message {
    const got: Reception[] = [];
    const missed: Reception[] = [];
    for (const id of this.bench.world.otherEnds(this, from?.board.id)) {
      const radio = this.radios.get(id)!;
      const obstacle = this.obstacleBetween(from, radio, transmission);
      const reception = obstacle ? { device: id, missed: obstacle } : radio.receive(transmission);
      (wasReached(reception) ? got : missed).push(reception);
    }
    const room = this.roomFor(got.length + missed.length, from);
    const to = got.slice(0, room).map((reception) => reception.device);
    return { ...transmission.record, to, receptions: got.concat(missed).slice(0, room) };
  }

  /** A packet that the board would not have taken anyway is not said to be lost. */
  private obstacleBetween(
    from: Radio | undefined,
    to: Radio,
    { group, band }: Transmission,
  ): MissReason | undefined {
    if (!to.board.powered) return "switched-off";
    if (!this.bench.world.isInRange(from?.board.id, to.board.id)) return "out-of-range";
    if (!to.isListening) return "switched-off";
    if (group !== to.group || band !== to.band) return "other-group";
    const { radioLoss = 0 } = this.bench.faults;
    return radioLoss > 0 && this.losses.chance(radioLoss / 100) ? "lost" : undefined;
  }

  private roomFor(boards: number, from: Radio | undefined): number {
    const extra = Math.max(0, boards - ALWAYS_NAMED);
    if (extra <= this.extraNamesLeft) {
      this.extraNamesLeft -= extra;
      return boards;
    }
    this.bench.warnings.set("radio log", {
      severity: "warning",
      program: from?.board.setup.program.id,
      message: words(
        "So many boards are sending that the log now names only {alwaysNamed} for each message. All of them still get it.",
        { alwaysNamed: ALWAYS_NAMED },
      ),
    });
    return ALWAYS_NAMED;
  }
}
