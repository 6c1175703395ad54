import type { Bench } from "../../../kernel/bench";
import { toMicros, type Micros } from "../../../kernel/clock";
import type { DeviceEvent } from "../../../kernel/events";
import type { Random } from "../../../kernel/random";
import { wasReached, type Message, type MissReason, type Reception } from "../../../kernel/records";
import type { Link } from "../../../kernel/world";
import { words } from "../../../words";
import { ON_AIR } from "../../../links/radio-waves";
import { Coverage, type Path } from "./coverage";
import { ROOM, writeWave, type Wave } from "./outside";
import { airTimeOf, Overlaps } from "./overlaps";
import { describeLoad, type RadioPacket } from "./packet";
import type { Radio } from "./radio";
import { strengthInARoom } from "./strength";

const MIN_DELAY: Micros = 1000;
const MAX_DELAY: Micros = 1999;

/** Each message in the log may name this many boards, however crowded the bench. */
const ALWAYS_NAMED = 32;
/** Further boards are named until the whole log has had this many. */
const EXTRA_NAMES = 500_000;

export interface Transmission {
  readonly group: number;
  readonly band: number;
  readonly load: RadioPacket | DeviceEvent;
  /** What the log knows of it before it arrives. */
  readonly record: Omit<Message, "to" | "receptions" | "tooFar">;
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
  private readonly coverage: Coverage;
  private readonly overlaps: Overlaps = new Overlaps();
  private readonly random: Random;
  private readonly losses: Random;
  private extraNamesLeft: number = EXTRA_NAMES;

  constructor(private readonly bench: Bench) {
    this.coverage = new Coverage(bench);
    this.random = bench.random("radio");
    this.losses = bench.random("radio loss");
  }

  /** After a reset, the board's new radio takes the old one's place. */
  join(radio: Radio): void {
    this.radios.set(radio.board.id, radio);
    this.coverage.add(radio.board.id);
    this.bench.world.join(this, radio.board.id);
  }

  /** One board's packets keep their order. Those of two boards may overtake each other. */
  send(from: Radio, transmission: Transmission): void {
    const { board, power } = from;
    const { id } = board;
    const { clock, faults, plan, world } = this.bench;
    const late = toMicros(faults.radioDelay ?? 0);
    const due = board.scheduler.now + late + this.random.between(MIN_DELAY, MAX_DELAY);
    if (world.isInRange(id, undefined)) {
      const wave = writeWave({ ...transmission, signal: strengthInARoom(power) });
      board.effect(ON_AIR, { wave });
    }
    const airTime = plan.collisions ? airTimeOf(transmission.load) : 0;
    const arrival = Math.max(due, (this.lastArrivals.get(id) ?? 0) + airTime);
    let paths: Path[] | undefined;
    // Air time is the last part of the delay and less than all of it, so it never begins in the past.
    if (plan.collisions) {
      clock.at(arrival - airTime, () => {
        paths = this.coverage.fromBoard(id, power);
        this.occupy(id, paths, transmission.band, arrival);
      });
    }
    this.fly(arrival, transmission, () => paths ?? this.coverage.fromBoard(id, power), from);
  }

  /**
   * A network brings packets in bunches, which would overfill the boards, so they are spaced out.
   * That says nothing of when they were sent, so they collide with none.
   */
  fromOutside(wave: Wave): void {
    const { time, clock } = this.bench;
    const arrival = Math.max(clock.now, this.lastArrivals.get(undefined) ?? 0) + MIN_DELAY;
    const record = { time, via: "radio", from: ROOM, data: describeLoad(wave.load) } as const;
    this.fly(arrival, { ...wave, record }, () => this.coverage.fromOutside(wave.signal));
  }

  /** A group is only an address, so all that share a band get in each other's way. */
  private occupy(sender: string, paths: readonly Path[], band: number, until: Micros): void {
    const { now } = this.bench.clock;
    this.overlaps.sends(sender, now, until);
    for (const path of paths) {
      const isHeard = !path.blocked && this.radios.get(path.device)!.band === band;
      if (isHeard) this.overlaps.hears(path, now, until);
    }
  }

  private fly(
    arrival: Micros,
    transmission: Transmission,
    paths: () => readonly Path[],
    from?: Radio,
  ): void {
    const flight: Flight = {};
    this.lastArrivals.set(from?.board.id, arrival);
    this.flights.push(flight);
    this.bench.clock.at(arrival, () => {
      flight.message = this.deliver(from, transmission, paths());
      // The log is in the order of sending.
      while (this.flights[0]?.message) this.bench.messages.add(this.flights.shift()!.message!);
    });
  }

  private deliver(
    from: Radio | undefined,
    transmission: Transmission,
    paths: readonly Path[],
  ): Message {
    const got: Reception[] = [];
    const missed: Reception[] = [];
    for (const path of paths) {
      const radio = this.radios.get(path.device)!;
      const obstacle = this.obstacleOn(path, radio, transmission);
      const reception = obstacle
        ? { device: path.device, missed: obstacle }
        : radio.receive(transmission.load, path.signal);
      (wasReached(reception) ? got : missed).push(reception);
    }
    const room = this.roomFor(paths.length, from);
    const to = got.slice(0, room).map((reception) => reception.device);
    const message = { ...transmission.record, to, receptions: got.concat(missed).slice(0, room) };
    const tooFar = this.radios.size - paths.length - (from ? 1 : 0);
    return tooFar > 0 ? { ...message, tooFar } : message;
  }

  /** A packet that the board would not have taken anyway is not said to be lost. */
  private obstacleOn(path: Path, to: Radio, { group, band }: Transmission): MissReason | undefined {
    if (!to.board.powered) return to.board.isYetToStart ? "not-yet-on" : "switched-off";
    if (path.blocked) return path.blocked;
    if (!to.isListening) return "switched-off";
    if (group !== to.group || band !== to.band) return "other-group";
    if (path.spoilt) return path.spoilt;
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
