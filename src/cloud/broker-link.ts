// The host's line to a real MQTT broker. The sandbox never has one.
import type { MqttClient } from "mqtt";
import { ALL_TOPICS, cloudLimits, levelFor, readTopic } from "../../runtime/devices/sensehat/topics";
import type { BenchPlan } from "../../runtime/kernel/plan";
import type { Message } from "../../runtime/kernel/records";
import { words, type Words } from "../../runtime/words";
import type { BrokerAddress } from "./address";
import { Echoes } from "./echoes";

const RETRY_MS = 2000;
const CONNECT_TIMEOUT_MS = 5000;

/** In each direction. A busy program mustn't swamp a broker, nor a busy broker the bench. */
export const MESSAGES_PER_SECOND = 100;

/** MQTT's answers for a wrong password and for a client that isn't allowed in. */
const REFUSALS: readonly unknown[] = [4, 5];

export type LinkState = "connecting" | "connected" | "down" | "refused";

export const linkStateWords: Readonly<Record<LinkState, Words>> = {
  connecting: words("Connecting to the broker…", "Verbinde mit dem Broker…"),
  connected: words("Connected to the broker.", "Mit dem Broker verbunden."),
  down: words(
    "The broker can't be reached. Trying again while the game goes on.",
    "Der Broker ist nicht erreichbar. Es wird weiter versucht, während das Spiel läuft.",
  ),
  refused: words(
    "The broker won't let us in. Check the user name and the password.",
    "Der Broker lässt uns nicht herein. Prüfe Benutzername und Passwort.",
  ),
};

export interface LinkOwner {
  /** The state, or the count of lost messages. */
  changed(link: BrokerLink): void;
  /** Record it as the input `command` of each of `cloudDevices`. */
  command(args: readonly [name: string, payload: string]): void;
}

export function cloudDevices({ programs, devices }: BenchPlan): string[] {
  const online = programs.filter((program) => program.device === "sensehat").map(({ id }) => id);
  return devices.filter((device) => online.includes(device.program)).map(({ id }) => id);
}

class Allowance {
  private second: number = 0;
  private used: number = 0;

  take(): boolean {
    const second = Math.floor(performance.now() / 1000);
    if (second !== this.second) [this.second, this.used] = [second, 0];
    return ++this.used <= MESSAGES_PER_SECOND;
  }
}

/** Publishes the bench's events, and hands on others' events and commands. It retries by itself. */
export class BrokerLink {
  state: LinkState = "connecting";
  /** Messages that didn't cross, because the line was down or they were past a limit. */
  lost: number = 0;

  private readonly echoes: Echoes = new Echoes();
  private readonly outgoing: Allowance = new Allowance();
  private readonly incoming: Allowance = new Allowance();
  private closed: boolean = false;

  private constructor(
    private readonly client: MqttClient,
    private readonly owner: LinkOwner,
  ) {
    client.on("connect", () => {
      this.echoes.clear();
      // A broker that refuses the subscription may still take our events.
      client.subscribe([...ALL_TOPICS], () => client.connected && this.enter("connected"));
    });
    client.on("error", (error) => {
      this.enter("code" in error && REFUSALS.includes(error.code) ? "refused" : "down");
    });
    client.on("close", () => this.state === "refused" || this.enter("down"));
    // A retained message would come again with each new connection.
    client.on("message", (topic, payload, { retain }) => retain || this.receive(topic, payload.toString()));
  }

  static async open(address: BrokerAddress, owner: LinkOwner): Promise<BrokerLink> {
    const { default: mqtt } = await import("mqtt");
    const client = mqtt.connect(address.url, {
      username: address.username,
      password: address.password,
      reconnectPeriod: RETRY_MS,
      reconnectOnConnackError: true,
      connectTimeout: CONNECT_TIMEOUT_MS,
      resubscribe: false,
    });
    return new BrokerLink(client, owner);
  }

  /** Takes the bench's new messages, of any kind. Only the devices' events go out. */
  forward(messages: readonly Message[]): void {
    for (const { via, data } of messages) {
      const { topic } = data;
      if (via !== "cloud" || typeof topic !== "string" || readTopic(topic)?.stream !== "evt") continue;
      if (this.state === "connected" && this.outgoing.take()) {
        const payload = JSON.stringify(data.payload);
        this.echoes.expect(topic, payload);
        this.client.publish(topic, payload);
      } else {
        this.lose();
      }
    }
  }

  /** Sends what is still on its way, then hangs up. */
  async close(): Promise<void> {
    this.closed = true;
    await this.client.endAsync(this.state !== "connected");
  }

  private receive(topic: string, payload: string): void {
    const name = readTopic(topic)?.name;
    if (name === undefined || this.closed || this.echoes.take(topic, payload)) return;
    const fits = name.length <= cloudLimits.nameLength && payload.length <= cloudLimits.payloadLength;
    if (fits && this.incoming.take()) this.owner.command([levelFor(name), payload]);
    else this.lose();
  }

  private lose(): void {
    this.lost++;
    this.owner.changed(this);
  }

  private enter(state: LinkState): void {
    if (this.closed || state === this.state) return;
    this.state = state;
    this.owner.changed(this);
  }
}
