// MakeCode's usual driver keeps a strip's colour order and width to itself, so they are read from its calls.
import type { PartPlan } from "../../kernel/part";
import type { Order } from "./view";

const CREATION =
  /(?:\b(\w{1,99})(?:: ?[\w.]{1,99})? ?= ?)?\bneopixel\.create\(\s*DigitalPin\.(\w+)\s*,[^,;\n]{1,99},\s*NeoPixelMode\.(\w+)/g;
const WIDTH = /\b(\w{1,99})\.setMatrixWidth\(\s*(\d+)\s*\)/g;

const ORDERS: ReadonlyMap<string, Order> = new Map([
  ["RGB", "GRB"],
  ["RGBW", "GRBW"],
  ["RGB_RGB", "RGB"],
]);

/** Nothing if the source makes no strip. */
export function hintsIn(source: string): PartPlan[] | undefined {
  if (!source.includes("neopixel.create")) return undefined;
  const widths = new Map([...source.matchAll(WIDTH)].map(([, name, width]) => [name, +width]));
  return [...source.matchAll(CREATION)].map(([, name, pin, mode]) => ({
    kind: "strip",
    pin,
    order: ORDERS.get(mode),
    width: widths.get(name),
  }));
}
