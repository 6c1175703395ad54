// A chain of WS2812 LEDs. Its shape and its colour order never reach the pin, so they are settings.
import type { JsonObject } from "../../json";
import type { Part, PartKind, PartPlan, Port } from "../../kernel/part";
import { words } from "../../words";
import * as facts from "./facts";
import { MOST_PIXELS, orders, shapes, type Order, type StripView } from "./view";

/** The widths of the panels that are sold, by their number of LEDs. */
const USUAL_WIDTHS: Readonly<Partial<Record<number, number>>> = { 64: 8, 256: 16 };

export class Strip implements Part {
  private readonly pin: string;
  private bytes: Uint8Array;
  private shown: { readonly hints: JsonObject; readonly view: StripView } | undefined;

  /** With a `length`, it has that many LEDs. Without, it has as many as its longest frame. */
  constructor(
    private readonly port: Port,
    private readonly plan: PartPlan,
    private readonly length?: number,
  ) {
    this.pin = plan.pin!;
    this.bytes = new Uint8Array(3 * (length ?? 0));
    port.onFrame(this.pin, (frame) => this.take(frame));
  }

  view(): StripView {
    const hints = this.port.hints(this.pin);
    if (this.shown?.hints !== hints) {
      const settings = this.length === undefined ? { ...hints, ...this.plan } : this.plan;
      this.shown = { hints, view: this.viewWith(settings) };
    }
    return this.shown.view;
  }

  powerOff(): void {
    this.take(new Uint8Array(this.bytes.length));
  }

  /** LEDs past the end of a frame keep their colours. */
  private take(frame: Uint8Array): void {
    const room = this.length === undefined ? 4 * MOST_PIXELS : this.bytes.length;
    if (frame.length >= this.bytes.length) this.bytes = frame.slice(0, room);
    else this.bytes.set(frame);
    this.shown = undefined;
    this.port.changed();
  }

  private viewWith(settings: JsonObject): StripView {
    const { bytes, pin } = this;
    const needsFour = bytes.length % 3 !== 0 && bytes.length % 4 === 0;
    const order = orders.find((each) => each === settings.order) ?? (needsFour ? "GRBW" : "GRB");
    const pixels = pixelsOf(bytes, order);
    const given = typeof settings.width === "number" && settings.width >= 1 && settings.width;
    const known = given ? Math.min(MOST_PIXELS, Math.floor(given)) : USUAL_WIDTHS[pixels.length];
    const shape = shapes.find((each) => each === settings.shape) ?? (known ? "matrix" : "strip");
    const width = known ?? Math.max(1, Math.ceil(Math.sqrt(pixels.length)));
    return {
      kind: "strip",
      pin,
      pixels,
      ...(order !== "GRB" && { order }),
      ...(shape !== "strip" && { shape }),
      ...(shape === "matrix" && { width }),
      ...(shape === "matrix" && settings.zigzag === true && { zigzag: true }),
    };
  }
}

function pixelsOf(bytes: Uint8Array, order: Order): number[][] {
  const size = order.length;
  const [red, green] = [order.indexOf("R"), order.indexOf("G")];
  const pixels: number[][] = [];
  for (let at = 0; at + size <= bytes.length && pixels.length < MOST_PIXELS; at += size) {
    const pixel = [bytes[at + red], bytes[at + green], bytes[at + 2]];
    if (size > 3) pixel.push(bytes[at + 3]);
    pixels.push(pixel);
  }
  return pixels;
}

export const strip: PartKind = {
  id: "strip",
  title: ({ pin = "none" }) =>
    words("the LED strip{pin, select, none {} other { at {pin}}}", { pin }),
  facts: { pixels: facts.pixels },
  create: (port, plan) => new Strip(port, plan),
  guess: (sign) => (sign.type === "frame" ? { kind: "strip", pin: sign.pin } : undefined),
};
