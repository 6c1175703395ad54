// How the signals package shows the bench what it does, and what the radio's packages ask of it.
import type { Declaration } from "../api/declaration";
import { declarersFor, param } from "../api/declare";
import type { Device } from "../kernel/device";
import { toText } from "../language/values";
import { UserError, words } from "../words";
import { PULSE, type Wire } from "./wire";

const { fn } = declarersFor<Device>();

/** Longer names are cut in pulses and in the report of a circle. */
const NAME_LENGTH = 200;
const PATH_LENGTH = 2000;

function short(name: unknown): string {
  return toText(name).slice(0, NAME_LENGTH);
}

export const wiringViewApi: readonly Declaration<Device>[] = [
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
  fn("wiringView.canCollide", {
    help: words("Whether packets can collide on this bench."),
    hidden: true,
    params: [],
    returns: "boolean",
    run: (device): boolean => Boolean(device.bench.plan.collisions),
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
