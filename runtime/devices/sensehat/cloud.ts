import type { Json } from "../../json";
import type { Bench } from "../../kernel/bench";
import { toMicros, type Micros } from "../../kernel/clock";
import type { Random } from "../../kernel/random";
import { wasReached, type Message, type MissReason, type Reception } from "../../kernel/records";
import { UserError, words } from "../../words";
import type { SenseHat } from "./sense-hat";
import { cloudLimits, isTooDeep, OUTSIDE, topicFor } from "../../links/cloud-topics";

/** There and back again, to a broker nearby. */
const DELAY_MS = { least: 20, most: 60 };

/** A device may have this many events on their way; one that never pauses would have no end. */
const IN_FLIGHT = 200;

export function checkName(name: unknown): void {
  if (typeof name === "string" && name !== "" && name.length <= cloudLimits.nameLength) return;
  throw new UserError(
    words("A name in the cloud is a text of 1 to {nameLength} characters.", {
      nameLength: cloudLimits.nameLength,
    }),
  );
}

export function checkData(data: Json): void {
  if (isTooDeep(data, cloudLimits.nesting)) throw tooMuch();
  checkPayload(JSON.stringify({ d: data }));
}

export function checkPayload(payload: string): void {
  if (payload.length > cloudLimits.payloadLength) throw tooMuch();
}

function tooMuch(): UserError {
  const { nesting, payloadLength } = cloudLimits;
  return new UserError(
    words(
      "This is too much for one cloud message. The limit is {payloadLength} characters, nested {nesting} deep.",
      { payloadLength, nesting },
    ),
  );
}

/** The broker that every bench has. An event reaches each other Sense HAT as a command. */
export class Cloud {
  private readonly members: Map<string, SenseHat> = new Map();
  private readonly chance: Random;
  private readonly lines: Map<string, { lastArrival: Micros; inFlight: number }> = new Map();

  constructor(private readonly bench: Bench) {
    this.chance = bench.random("cloud");
  }

  /** After a reset, the new device takes the old one's place. */
  join(hat: SenseHat): void {
    this.members.set(hat.id, hat);
  }

  publish(sender: SenseHat, name: string, data: Json): void {
    const line = this.lines.get(sender.id) ?? { lastArrival: 0, inFlight: 0 };
    this.lines.set(sender.id, line);
    if (line.inFlight >= IN_FLIGHT) return warnOfFlood(sender);
    const { time, place } = sender;
    const delay = toMicros(this.chance.between(DELAY_MS.least, DELAY_MS.most));
    // One sender's messages never overtake each other.
    line.lastArrival = Math.max(line.lastArrival, sender.scheduler.now + delay);
    line.inFlight++;
    this.bench.clock.at(line.lastArrival, () => {
      line.inFlight--;
      const others = [...this.members.values()].filter((each) => each.id !== sender.id);
      this.bench.messages.add({
        time,
        via: "cloud",
        from: sender.id,
        data: { topic: topicFor("evt", name), payload: { d: data } },
        sender: place,
        ...deliverTo(others, name, data),
      });
    });
  }

  /** A command from outside the bench. */
  command(receiver: SenseHat, name: string, data: Json): void {
    this.bench.messages.add({
      time: this.bench.time,
      via: "cloud",
      from: OUTSIDE,
      data: { topic: topicFor("cmd", name), payload: { d: data } },
      ...deliverTo([receiver], name, data),
    });
  }
}

function deliverTo(
  receivers: readonly SenseHat[],
  name: string,
  data: Json,
): Pick<Message, "to" | "receptions"> {
  const receptions = receivers.map((each) => deliver(each, name, data));
  return { to: receptions.filter(wasReached).map(({ device }) => device), receptions };
}

function deliver(receiver: SenseHat, name: string, data: Json): Reception {
  const mailbox = receiver.commands.get(name);
  const missed = (reason: MissReason): Reception => ({ device: receiver.id, missed: reason });
  if (receiver.scheduler.isStopped) return missed("switched-off");
  if (!mailbox) return missed("no-handler");
  return mailbox.post(data)
    ? { device: receiver.id, handler: mailbox.place }
    : missed("queue-full");
}

function warnOfFlood(sender: SenseHat): void {
  sender.warn(
    "flood",
    words(
      "Events are published faster than the cloud takes them, so some are lost. Pause in between.",
    ),
  );
}
