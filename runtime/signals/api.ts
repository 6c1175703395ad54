// The help and the blocks for the library. Its code is in library.ts.
import type { Category, Declaration } from "../api/declaration";
import { blocksIn, classType, declarersFor, handler, optional, param, text } from "../api/declare";
import type { Device } from "../kernel/device";
import { toText } from "../language/values";
import { UserError, words } from "../words";
import { PULSE, type Wire } from "./wire";

export const signalsCategory: Category = {
  id: "signals",
  advanced: true,
  name: words("Signals"),
  colour: "#4b5a78",
};

const { fn, method, construct } = declarersFor<Device>();
const block = blocksIn(signalsCategory);
const slot = param("slot", "signals.Slot");

/** Longer names are cut in pulses and in the report of a circle. */
const NAME_LENGTH = 200;
const PATH_LENGTH = 2000;

const ownerApi: readonly Declaration<Device>[] = [
  classType("signals.Owner", {
    help: words("A thing in a game, which has signals and slots."),
    variable: "thing",
  }),
  construct("signals.Owner", {
    help: words("Makes a thing with a name."),
    params: [text("name", "ball")],
    block: block(words("new thing called {name}")),
  }),
  method("signals.Owner.signal", {
    help: words("The thing's signal of this name: its way to say that something has happened."),
    params: [text("name", "hit")],
    returns: "signals.Signal",
    block: block(words("signal {name} of {this}")),
  }),
  method("signals.Owner.slot", {
    help: words("Gives the thing a slot: something that it does when a signal reaches it."),
    params: [text("name", "reset"), handler("handler", [param("data", "any")])],
    returns: "signals.Slot",
    block: block(words("slot {name} of {this} {data}")),
    listensTo: (owner: object, name: string) => ({ event: ["slot", owner, name] }),
  }),
];

const wiresApi: readonly Declaration<Device>[] = [
  classType("signals.Signal", {
    help: words("Where wires start."),
    variable: "signal",
  }),
  classType("signals.Slot", {
    help: words("Where wires end."),
    variable: "slot",
  }),
  method("signals.Signal.emit", {
    help: words(
      "Runs each slot that is wired to the signal, in the order in which they were connected.",
    ),
    params: [optional(param("data", "any", "{ team: 1 }"))],
    block: block(words("emit {this} with {data}")),
    givesTurn: true,
  }),
  method("signals.Signal.connect", {
    help: words("Lays a wire from the signal to a slot, unless there is one already."),
    params: [slot],
    block: block(words("connect {this} to {slot}")),
  }),
  method("signals.Signal.disconnect", {
    help: words("Cuts the wire from the signal to a slot."),
    params: [slot],
    block: block(words("disconnect {this} from {slot}")),
  }),
  fn("signals.remote", {
    help: words("The slot of a thing on every other device, to connect a signal to."),
    params: [text("owner", "scoreboard"), text("slot", "add")],
    returns: "signals.Slot",
    block: block(words("slot {slot} of {owner} on other devices")),
  }),
  method("signals.Owner.destroy", {
    help: words("Cuts every wire to and from the thing, for good."),
    block: block(words("destroy {this}")),
  }),
];

function short(name: unknown): string {
  return toText(name).slice(0, NAME_LENGTH);
}

/** What the library calls on the bench, and leaves out on a real device. */
const hooks: readonly Declaration<Device>[] = [
  fn("wiringView.pulse", {
    help: words("Lights a wire in the wiring view."),
    hidden: true,
    params: [
      ...["owner", "signal", "slotOwner", "slot"].map((name) => param(name, "string")),
      param("remote", "boolean"),
    ],
    run: (device, a: unknown, b: unknown, c: unknown, d: unknown, remote: boolean): void => {
      const [owner, signal, slotOwner, slot] = [a, b, c, d].map(short);
      const wire: Wire = { owner, signal, slotOwner, slot, remote: Boolean(remote) };
      device.effect(PULSE, wire);
    },
  }),
  fn("wiringView.circle", {
    help: words("Stops a circle of wires."),
    hidden: true,
    params: [param("path", "string")],
    run: (_device, written: unknown): never => {
      const path = toText(written).slice(0, PATH_LENGTH).replaceAll(" -> ", " → ");
      throw new UserError(
        words("The wires go round in a circle: {path}. Cut one of them.", { path }),
      );
    },
  }),
];

export const signalsApi: readonly Declaration<Device>[] = [...ownerApi, ...wiresApi, ...hooks];

export const radioSignalsApi: readonly Declaration<Device>[] = [
  ...signalsApi,
  fn("signals.onOtherBuffer", {
    help: words(
      "Runs for each radio buffer that is not a signal; a program with slots uses it in place of radio.onReceivedBuffer.",
    ),
    params: [handler("handler", [param("buffer", "Buffer")])],
    block: block(words("on radio {buffer} that is no signal"), {
      event: true,
      listing: "more",
    }),
    listensTo: () => ({ event: ["radio"], part: "bytes" }),
  }),
];
