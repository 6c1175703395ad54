import type { Declaration } from "../../api/declaration";
import { blocksIn, declarersFor, handler, optional, param, text } from "../../api/declare";
import type { Json } from "../../json";
import type { Callback } from "../../kernel/task";
import { fromJson, toJson, type JsonBounds } from "../../language/plain-data";
import { words } from "../../words";
import { cloud } from "./categories";
import { checkData, checkName } from "./cloud";
import { Mailbox } from "./mailbox";
import type { SenseHat } from "./sense-hat";
import { cloudLimits } from "../../links/cloud-topics";

const { fn } = declarersFor<SenseHat>();
const block = blocksIn(cloud);

/** How many commands of one name wait while their handler is busy. */
const COMMANDS_KEPT = 100;

/** Data that would be cut at these bounds is refused instead. */
const PAST_THE_LIMITS: JsonBounds = {
  items: cloudLimits.payloadLength,
  characters: cloudLimits.payloadLength,
  total: cloudLimits.payloadLength,
  depth: cloudLimits.nesting + 1,
};

export const cloudApi: readonly Declaration<SenseHat>[] = [
  fn("cloud.publish", {
    help: words(
      "Sends an event with some data to the cloud, where every other Sense HAT gets it as a command.",
    ),
    params: [text("event", "score"), optional(param("data", "any", "{ points: 1 }"))],
    block: block(words("publish {event} with {data}")),
    run: (hat, event: string, value?: unknown): void => {
      const data = value === undefined ? {} : toJson(value, PAST_THE_LIMITS);
      checkName(event);
      checkData(data);
      hat.cloud.publish(hat, event, data);
    },
  }),
  fn("cloud.onCommand", {
    help: words(
      "Runs when a command of this name comes from the cloud, or another Sense HAT publishes it.",
    ),
    params: [text("name", "score"), handler("handler", [param("data", "any")])],
    block: block(words("on command {name} {data}"), { event: true }),
    listensTo: (name: string) => ({ event: ["command", name] }),
    run: (hat, name: string, body: Callback<[unknown]>): void => {
      checkName(name);
      const mailbox = hat.commands.get(name) ?? new Mailbox<[Json]>(hat, COMMANDS_KEPT);
      hat.commands.set(name, mailbox);
      mailbox.listen((data) => body(fromJson(hat, data)));
    },
  }),
];
