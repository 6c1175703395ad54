import { html, nothing, svg, type SVGTemplateResult, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import type { WireChange } from "../../codegen/wiring/edit";
import type { PlacedWire, Thing, Wiring } from "../../codegen/wiring/read";
import { signalKey, slotKey, wireKey } from "../../runtime/signals/wire";
import type { SignalEnd, SlotEnd, Wire } from "../../runtime/signals/wire";
import { say } from "../../speech/reader";
import { localized } from "../language";
import { iconButton } from "../widgets/buttons";
import { icon } from "../widgets/icons";
import { LightElement } from "../widgets/light-element";
import type { Point } from "../widgets/point";
import { curve, middle, rowsOf } from "./layout";
import "./wiring-board.css";

type End = SignalEnd | SlotEnd;

const PULSE_MS = 700;
/** A finger that has moved less than this has tapped. */
const TAP_PIXELS = 8;
/** wiring-board.css has a colour for each. */
const COLOURS = 5;

function keyOf(end: End): string {
  return "signal" in end ? signalKey(end) : slotKey(end);
}

export function describeWire({ owner, signal, slotOwner, slot }: Wire): string {
  return `${owner}.${signal} → ${slotOwner}.${slot}`;
}

/** Things as boxes, and the wires between their ports. It asks for changes and makes none. */
@localized
@customElement("wiring-board")
export class WiringBoard extends LightElement {
  @property({ attribute: false }) wiring!: Wiring;
  @property({ attribute: false }) change!: (change: WireChange) => void;
  @property({ attribute: false }) reveal!: (wire: PlacedWire) => void;

  /** The port at which a new wire has been begun, and where its loose end is. */
  @state() private begun: End | undefined;
  @state() private looseEnd: Point | undefined;
  @state() private chosen: string | undefined;
  @state() private places: ReadonlyMap<string, Point> = new Map();

  private readonly ends: Map<string, End> = new Map();
  private press: { readonly end: End; readonly event: PointerEvent } | undefined;
  private wasDragged: boolean = false;
  private readonly resizes: ResizeObserver = new ResizeObserver(() => this.measure());

  constructor() {
    super();
    this.addEventListener("pointermove", (event) => this.drag(event));
    this.addEventListener("pointerup", (event) => this.drop(event));
    this.addEventListener("pointercancel", () => this.abandon());
    this.addEventListener("keydown", (event) => event.key === "Escape" && this.abandon());
    this.addEventListener("click", ({ target }) => {
      if (!(target as Element).closest("button, .wire")) this.abandon();
    });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizes.disconnect();
  }

  pulse(wire: Wire): void {
    const glow = this.querySelector(`[data-key="${CSS.escape(wireKey(wire))}"] .glow`);
    for (const running of glow?.getAnimations() ?? []) running.cancel();
    glow?.animate({ opacity: [1, 1, 0] }, PULSE_MS);
  }

  protected override updated(): void {
    this.measure();
  }

  private measure(): void {
    const places = [...this.querySelectorAll<HTMLElement>(".port")].map((port) => {
      const { left, width, top, bottom } = port.getBoundingClientRect();
      const place = this.within(left + width / 2, port.matches(".signal") ? bottom : top);
      return [port.dataset.key!, place] as const;
    });
    if (JSON.stringify(places) !== JSON.stringify([...this.places])) this.places = new Map(places);
  }

  private within(x: number, y: number): Point {
    const { left, top } = this.getBoundingClientRect();
    return { x: Math.round(x - left), y: Math.round(y - top) };
  }

  private grab(end: End, event: PointerEvent): void {
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.press = { end, event };
    this.wasDragged = false;
  }

  private drag({ clientX, clientY }: PointerEvent): void {
    if (!this.press) return;
    const { end, event } = this.press;
    this.wasDragged ||= Math.hypot(clientX - event.clientX, clientY - event.clientY) > TAP_PIXELS;
    if (this.wasDragged) [this.begun, this.looseEnd] = [end, this.within(clientX, clientY)];
  }

  private drop({ clientX, clientY }: PointerEvent): void {
    const wasDragging = this.press && this.wasDragged;
    this.press = undefined;
    if (!wasDragging) return;
    const port = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>(".port");
    const end = port && this.ends.get(port.dataset.key!);
    if (!end || !this.finish(end)) this.abandon();
  }

  /** Tapping one port and then another lays a wire too, and so do the keys. */
  private tap(end: End, event: MouseEvent): void {
    if ((this.wasDragged && event.detail > 0) || this.finish(end)) return;
    this.begun = this.begun && keyOf(this.begun) === keyOf(end) ? undefined : end;
    this.chosen = undefined;
  }

  private finish(end: End): boolean {
    if (!this.fits(end)) return false;
    this.change({ wire: { ...this.begun, ...end } as Wire, connected: true });
    this.abandon();
    return true;
  }

  private fits(end: End): boolean {
    return this.begun !== undefined && "signal" in this.begun !== "signal" in end;
  }

  private abandon(): void {
    this.press = this.begun = this.looseEnd = this.chosen = undefined;
  }

  private cut(wire: Wire): void {
    this.change({ wire, connected: false });
    this.abandon();
    this.querySelector<HTMLElement>(`[data-key="${CSS.escape(signalKey(wire))}"]`)?.focus();
  }

  protected override render(): TemplateResult {
    const { wires } = this.wiring;
    const chosen = wires.find(({ wire }) => wireKey(wire) === this.chosen);
    const rows = rowsOf(this.wiring).map(
      (row) => html`<div class="wiring-row">${row.map((thing) => this.renderThing(thing))}</div>`,
    );
    return html`${rows}
      <svg role="group" aria-label=${say("Wires")}>
        ${repeat(
          wires,
          ({ wire }) => wireKey(wire),
          (wire) => this.drawWire(wire),
        )}
        ${this.drawLooseWire()}
      </svg>
      ${chosen ? this.renderTools(chosen) : nothing}`;
  }

  private renderThing({ name, remote, signals, slots }: Thing): TemplateResult {
    const away = html`<small>${icon("radio")}${say("on other devices")}</small>`;
    return html`<div class="thing ${remote ? "remote" : ""}">
      <div>${slots.map((slot) => this.renderPort({ slotOwner: name, slot, remote }))}</div>
      <b>${name}${remote ? away : nothing}</b>
      <div>${signals.map((signal) => this.renderPort({ owner: name, signal }))}</div>
    </div>`;
  }

  private renderPort(end: End): TemplateResult {
    const key = keyOf(end);
    this.ends.set(key, end);
    const [kind, name, label] =
      "signal" in end
        ? [
            "signal",
            end.signal,
            say("Signal {signal} of {owner}", { signal: end.signal, owner: end.owner }),
          ]
        : [
            "slot",
            end.slot,
            say("Slot {slot} of {slotOwner}", { slot: end.slot, slotOwner: end.slotOwner }),
          ];
    return html`<button
      type="button"
      class="port ${kind} ${this.fits(end) ? "fits" : ""}"
      data-key=${key}
      data-colour=${"signal" in end ? this.colourOf(end) : nothing}
      aria-label=${label}
      aria-pressed=${this.begun !== undefined && keyOf(this.begun) === key}
      @pointerdown=${(event: PointerEvent): void => this.grab(end, event)}
      @click=${(event: MouseEvent): void => this.tap(end, event)}
    >
      ${name}
    </button>`;
  }

  private colourOf(end: SignalEnd): number {
    const all = this.wiring.things.flatMap(({ name, signals }) =>
      signals.map((signal) => signalKey({ owner: name, signal })),
    );
    return all.indexOf(signalKey(end)) % COLOURS;
  }

  private endsOf(wire: Wire): [Point, Point] {
    const corner = { x: 0, y: 0 };
    return [this.places.get(signalKey(wire)) ?? corner, this.places.get(slotKey(wire)) ?? corner];
  }

  private drawWire({ wire, sometimes }: PlacedWire): SVGTemplateResult {
    const [key, path] = [wireKey(wire), curve(...this.endsOf(wire))];
    const choose = (): void => void (this.chosen = key);
    // Not for a pointer: the tools would appear under it before it is lifted, and spoil the click.
    const onFocus = ({ target }: Event): unknown =>
      (target as Element).matches(":focus-visible") && choose();
    const onKey = (event: KeyboardEvent): void => {
      if (event.key === "Delete" || event.key === "Backspace") this.cut(wire);
      if (event.key === "Enter") this.querySelector<HTMLElement>(".wire-tools button")?.focus();
      if (event.key === "Enter") event.preventDefault();
    };
    return svg`<g class="wire ${sometimes ? "sometimes" : ""}" data-key=${key} data-colour=${this.colourOf(wire)}
        role="button" tabindex="0" aria-label=${describeWire(wire)} aria-pressed=${this.chosen === key}
        @click=${choose} @focusin=${onFocus} @keydown=${onKey}>
      <title>${describeWire(wire)}</title>
      <path class="grip" d=${path}/><path class="glow" d=${path}/><path class="core" d=${path}/>
    </g>`;
  }

  private drawLooseWire(): SVGTemplateResult | typeof nothing {
    const { begun, looseEnd } = this;
    const port = begun && this.places.get(keyOf(begun));
    if (!port || !looseEnd) return nothing;
    const path = "signal" in begun ? curve(port, looseEnd) : curve(looseEnd, port);
    return svg`<path class="loose" d=${path}/>`;
  }

  private renderTools(placed: PlacedWire): TemplateResult {
    const { x, y } = middle(...this.endsOf(placed.wire));
    return html`<div class="wire-tools" style="left: ${x}px; top: ${y}px">
      ${iconButton("scissors", say("Cut this wire"), () => this.cut(placed.wire), "danger")}
      ${iconButton("blocks", say("Show it in the program"), () => this.reveal(placed), "")}
    </div>`;
  }
}
