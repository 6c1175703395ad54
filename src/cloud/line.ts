// A line to an MQTT broker that retries by itself. The host holds it; the sandbox never has one.
import type { IClientOptions, MqttClient } from "mqtt";
import { words, type Words } from "../../runtime/words";
import type { BrokerAddress } from "./address";

const RETRY_MS = 1000;
const CONNECT_TIMEOUT_MS = 5000;

/** A line that has gone silent, as on poor Wi-Fi, is given up after one and a half times this. */
const KEEPALIVE_SECONDS = 10;

/** MQTT's answers for a wrong password and for a client that isn't allowed in. */
const REFUSALS: readonly unknown[] = [4, 5];

/** A line is `deaf` if the broker takes what we publish, but refuses our subscription. */
export type LineState = "connecting" | "connected" | "deaf" | "down" | "refused";

export const lineStateWords: Readonly<Record<LineState, Words>> = {
  connecting: words("Connecting to the broker…"),
  connected: words("Connected to the broker."),
  deaf: words(
    "The broker won't pass any messages on to us. Check what this user is allowed to read.",
  ),
  down: words("The broker can't be reached. Trying again while the game goes on."),
  refused: words("The broker won't let us in. Check the user name and the password."),
};

export interface LineOptions extends Pick<IClientOptions, "clientId" | "will"> {
  readonly topics: readonly string[];
  entered(state: LineState): void;
  received(topic: string, payload: Uint8Array): void;
}

export class Line {
  state: LineState = "connecting";
  private client: MqttClient | undefined;
  private closed: boolean = false;
  private nextTry: ReturnType<typeof setTimeout> | undefined;

  constructor(
    address: BrokerAddress,
    private readonly options: LineOptions,
  ) {
    this.open(address).catch(() => this.enter("down"));
  }

  /** Says whether the line was up. Nothing is kept for later. */
  publish(topic: string, payload: string | Uint8Array): boolean {
    if (!this.isUp || this.closed) return false;
    this.client!.publish(topic, payload as string | Buffer);
    return true;
  }

  /** Sends what is still on its way, then hangs up. */
  async close(): Promise<void> {
    this.closed = true;
    await this.client?.endAsync(!this.isUp);
  }

  private get isUp(): boolean {
    return this.state === "connected" || this.state === "deaf";
  }

  private async open({ url, username, password }: BrokerAddress): Promise<void> {
    const { default: mqtt } = await import("mqtt");
    if (this.closed) return;
    const { clientId, will } = this.options;
    const client = mqtt.connect(url, {
      username,
      password,
      clientId,
      will,
      keepalive: KEEPALIVE_SECONDS,
      reconnectPeriod: RETRY_MS,
      reconnectOnConnackError: true,
      connectTimeout: CONNECT_TIMEOUT_MS,
      resubscribe: false,
    });
    this.client = client;
    client.on("connect", () => this.subscribe(client));
    client.on("error", (error) => {
      if ("code" in error && REFUSALS.includes(error.code)) this.enter("refused");
    });
    client.on("close", () => {
      clearTimeout(this.nextTry);
      if (this.state !== "refused") this.enter("down");
    });
    // A retained message would come again with each new connection.
    client.on("message", (topic, payload, { retain }) => {
      if (!retain && !this.closed) this.options.received(topic, payload);
    });
  }

  private subscribe(client: MqttClient): void {
    const unanswered = setTimeout(() => client.stream.destroy(), CONNECT_TIMEOUT_MS);
    client.subscribe([...this.options.topics], (refusal) => {
      clearTimeout(unanswered);
      if (!client.connected || this.closed) return;
      this.enter(refusal ? "deaf" : "connected");
      if (refusal) this.nextTry = setTimeout(() => this.subscribe(client), RETRY_MS);
    });
  }

  private enter(state: LineState): void {
    if (this.closed || state === this.state) return;
    this.state = state;
    this.options.entered(state);
  }
}
