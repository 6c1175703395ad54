// Joins a bench's cloud to a real MQTT broker.
import { hasLink } from "../../runtime/devices";
import { ALL_TOPICS, readTopic } from "../../runtime/links/cloud-topics";
import type { BenchPlan } from "../../runtime/kernel/plan";
import type { Message } from "../../runtime/kernel/records";
import type { BrokerAddress } from "./address";
import { Allowance } from "./allowance";
import { commandArgs, type CommandArgs } from "./commands";
import { Echoes } from "./echoes";
import { Line, type LineState } from "./line";

/** In each direction. A busy program mustn't swamp a broker, nor a busy broker the bench. */
const MESSAGES_PER_SECOND = 100;

export interface LinkOwner {
  /** The state, or the count of lost messages. */
  changed(link: BrokerLink): void;
  /** Record it as the input `command` of each of `cloudDevices`. */
  command(args: CommandArgs): void;
}

export function cloudDevices({ programs, devices }: BenchPlan): string[] {
  const online = programs.filter((program) => hasLink(program, "cloud")).map(({ id }) => id);
  return devices.filter((device) => online.includes(device.program)).map(({ id }) => id);
}

/** Publishes the bench's events, and hands on others' events and commands. */
export class BrokerLink {
  /** Messages that didn't cross, because the line was down or they were past a limit. */
  lost: number = 0;

  private readonly echoes: Echoes = new Echoes();
  private readonly outgoing: Allowance = new Allowance(MESSAGES_PER_SECOND);
  private readonly incoming: Allowance = new Allowance(MESSAGES_PER_SECOND);
  private readonly line: Line;

  constructor(
    readonly address: BrokerAddress,
    private readonly owner: LinkOwner,
  ) {
    this.line = new Line(address, {
      topics: ALL_TOPICS,
      entered: (): void => {
        this.echoes.clear();
        owner.changed(this);
      },
      received: (topic, payload): void => this.receive(topic, new TextDecoder().decode(payload)),
    });
  }

  get state(): LineState {
    return this.line.state;
  }

  /** Takes the bench's new messages, of any kind. Only the devices' events go out. */
  forward(messages: readonly Message[]): void {
    for (const { via, data } of messages) {
      const { topic } = data;
      if (via !== "cloud" || typeof topic !== "string" || readTopic(topic)?.stream !== "evt")
        continue;
      const payload = JSON.stringify(data.payload);
      if (this.outgoing.take() && this.line.publish(topic, payload))
        this.echoes.expect(topic, payload);
      else this.lose();
    }
  }

  close(): Promise<void> {
    return this.line.close();
  }

  private receive(topic: string, payload: string): void {
    const name = readTopic(topic)?.name;
    if (name === undefined || this.echoes.take(topic, payload)) return;
    const args = commandArgs(name, payload);
    if (args && this.incoming.take()) this.owner.command(args);
    else this.lose();
  }

  private lose(): void {
    this.lost++;
    this.owner.changed(this);
  }
}
