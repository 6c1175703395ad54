import { toMicros } from "../../../kernel/clock";
import type { DeviceEvent } from "../../../kernel/events";
import type { MissReason, Reception } from "../../../kernel/records";
import { invoke, type Callback, type Task } from "../../../kernel/task";
import { allocate, sizes } from "../../../language/values";
import type { Place } from "../../../problem";
import { words } from "../../../words";
import type { Board } from "../board";
import { sources } from "../event-sources";
import type { BoardView } from "../view";
import { Air } from "./air";
import { describeLoad, PACKET_BYTES, RadioPacket, SIGNAL_BYTES, type Content } from "./packet";
import { RANGES } from "./strength";

const PACKET_ARRIVED = 1;

/** A board keeps this many unread packets; later ones are lost. */
const INBOX_LENGTH = 5;

/** A fresh packet's cost in memory, should the program keep a part of it. */
const PACKET_SIZE = sizes.object + PACKET_BYTES + SIGNAL_BYTES;

interface Handler {
  readonly run: Callback<[packet: RadioPacket]>;
  readonly place: Place | undefined;
}

/** One board's radio. It is off until the program first calls on it. */
export class Radio {
  used: boolean = false;
  switchedOn: boolean = true;
  group: number = 0;
  band: number = 7;
  power: number = 6;
  sendsSerialNumber: boolean = false;
  lastPacket: RadioPacket | undefined;

  private readonly air: Air;
  private readonly inbox: RadioPacket[] = [];
  private readonly handlers: Map<Content, Handler> = new Map();
  /** Set if the program fetches packets itself, with where it does so. */
  private reader: { readonly place: Place | undefined } | undefined;

  constructor(readonly board: Board) {
    this.air = board.bench.shared(Air);
    this.air.join(this);
  }

  get isListening(): boolean {
    return this.used && this.switchedOn && !this.board.scheduler.isStopped;
  }

  view(): Pick<BoardView, "radioGroup" | "radioRange"> {
    if (!this.used || !this.switchedOn) return { radioGroup: null, radioRange: null };
    return { radioGroup: this.group, radioRange: RANGES[this.power] };
  }

  wake(): this {
    if (!this.used) this.board.changed();
    this.used = true;
    return this;
  }

  switch(on: boolean): void {
    this.wake().switchedOn = on;
    this.board.changed();
  }

  /** All these handlers share one fiber, so a slow one keeps the others waiting. */
  onReceived(content: Content, run: Handler["run"]): void {
    if (this.handlers.size === 0) {
      this.board.listen(sources.radio, PACKET_ARRIVED, () => this.handOutPackets());
      this.reader = undefined;
    }
    this.wake().handlers.set(content, { run, place: this.board.place });
  }

  /** Takes the place of every handler given to `onReceived`. */
  onArrival(handler: Callback): void {
    this.wake().reader = { place: this.board.place };
    this.board.listen(sources.radio, PACKET_ARRIVED, handler);
  }

  /** The oldest unread packet. */
  fetch(): RadioPacket | undefined {
    if (this.wake().handlers.size === 0) this.reader ??= { place: this.board.place };
    return this.take();
  }

  /** `cutFrom` is the text that the program gave, if the packet holds only a part of it. */
  *send(packet: RadioPacket, cutFrom?: string): Task {
    packet.time = this.board.millis;
    packet.serial = this.sendsSerialNumber ? this.board.serialNumber : 0;
    yield* this.transmit(packet, cutFrom);
  }

  *transmit(load: RadioPacket | DeviceEvent, cutFrom?: string): Task {
    const { board, group, band, switchedOn } = this.wake();
    if (switchedOn) {
      const data = describeLoad(load);
      const record = { time: board.time, via: "radio", from: board.id, data } as const;
      this.air.send(this, {
        group,
        band,
        load,
        record: { ...record, sender: board.place, cutFrom },
      });
    } else {
      board.warn("radio off", words("The radio is switched off, so nothing is sent."));
    }
    // The firmware waits for the packet to go out, and gives no other fiber a turn.
    yield* board.keepBusy(toMicros(board.ticks(1)));
  }

  receive(load: RadioPacket | DeviceEvent, signal: number): Reception {
    return load instanceof RadioPacket
      ? this.receivePacket(load, signal)
      : this.receiveEvent(load, signal);
  }

  private receivePacket(sent: RadioPacket, signal: number): Reception {
    if (this.inbox.length >= INBOX_LENGTH) {
      return this.miss(this.reader || this.handlers.size > 0 ? "queue-full" : "no-handler", signal);
    }
    const packet = new RadioPacket(sent.data.slice());
    packet.signal = signal;
    this.inbox.push(packet);
    this.board.raise(sources.radio, PACKET_ARRIVED);
    const taker = this.reader ?? this.handlerFor(packet);
    return taker
      ? { device: this.board.id, handler: taker.place, signal }
      : this.miss("no-handler", signal);
  }

  private receiveEvent({ source, value }: DeviceEvent, signal: number): Reception {
    const heard = this.board.events.hasListener(source, value);
    this.board.raise(source, value);
    return heard ? { device: this.board.id, signal } : this.miss("no-handler", signal);
  }

  private miss(missed: MissReason, signal: number): Reception {
    return { device: this.board.id, missed, signal };
  }

  private handlerFor({ layout }: RadioPacket): Handler | undefined {
    return layout && this.handlers.get(layout.content);
  }

  private take(): RadioPacket | undefined {
    if (this.inbox.length > 0) allocate(this.board, PACKET_SIZE);
    return this.inbox.shift();
  }

  private *handOutPackets(): Task {
    for (let packet = this.take(); packet; packet = this.take()) {
      this.lastPacket = packet;
      const handler = this.handlerFor(packet);
      if (handler) yield* invoke(handler.run, packet);
    }
  }
}
