import { html, nothing, svg, type SVGTemplateResult, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { styleMap } from "lit/directives/style-map.js";
import { shortedPins } from "../../runtime/links/short-circuit";
import { formatEnd, type Terminal } from "../../runtime/world/wires";
import { say } from "../../speech/reader";
import type { Box } from "../floor/overlay";
import { distance } from "../surface/plane";
import { iconButton } from "../widgets/buttons";
import { icon } from "../widgets/icons";
import type { Point } from "../widgets/point";
import { watch } from "../widgets/signal";
import { isPlayOnly } from "../workbench/routes";
import { WorkbenchElement } from "../workbench/workbench-element";
import { mayChangeLeads } from "./applies";
import "./card-leads.css";
import { bootOf, cableShapes, clipShapes, sparkShapes, type Shape } from "./drawing";
import { followPointer } from "./follow-pointer";
import { colourOf, describeLead, letGo, routedLeads, stateOf } from "./leads";
import type { Lead, Pull } from "./leads";
import { open } from "./leads-dialog";
import { pointOnClip, routeToHand, type Anchor, type Route } from "./route";

/** A finger that holds a pin down may slip this far, and still pulls no lead. */
const LEAST_PULL = 20;
/** A clip jumps to a pin that is this near. */
const REACH = 32;
/** The cards scroll while a clip is held this near to their top or bottom. */
const SCROLLING_EDGE = 36;
const SCROLLING_STEP = 8;

interface DrawnPin extends Anchor {
  readonly terminal: Terminal;
}

/** What is on the cards, in pixels from the corner of the column that they scroll in. */
interface Scene {
  readonly column: HTMLElement;
  readonly frame: DOMRect;
  readonly pins: ReadonlyMap<string, DrawnPin>;
  /** The LEDs and the buttons of each board. */
  readonly faces: readonly Box[];
}

/** Draws the leads over the cards, and lets a hand pull them about. */
@customElement("card-leads")
export class CardLeads extends WorkbenchElement {
  private scene: Scene | undefined;
  /** `at` is in the window's pixels. */
  private hand: { readonly pull: Pull; at: Point } | undefined;
  private nextFrame: number = 0;
  private listeners: AbortController | undefined;
  private readonly resizing: ResizeObserver = new ResizeObserver(() => this.lookAgain());
  private readonly observed: WeakSet<Element> = new WeakSet();

  constructor() {
    super();
    watch(
      this,
      () => this.workbench.changed,
      () => this.lookAgain(),
    );
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.listeners = new AbortController();
    const options = { signal: this.listeners.signal, capture: true };
    for (const type of ["scroll", "pins-drawn"]) {
      this.closest("bench-view")!.addEventListener(type, () => this.lookAgain(), options);
    }
    this.lookAgain();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.listeners?.abort();
    this.resizing.disconnect();
  }

  /** Follows a pointer that has gone down on a pin or on a clip. */
  pull(event: PointerEvent, pull: Pull): void {
    const start = { x: event.clientX, y: event.clientY };
    followPointer(event, {
      move: (at) => {
        if (!this.hand && distance(at, start) < LEAST_PULL) return;
        this.hand = { pull, at };
        this.lookAgain();
      },
      end: (cancelled) => {
        const { hand } = this;
        this.scene = this.measure();
        const target = this.target?.terminal;
        this.hand = undefined;
        this.requestUpdate();
        if (cancelled) return;
        if (hand) letGo(this.workbench, pull, target);
        else if (pull.lead) void open(this.workbench, pull.lead);
      },
    });
  }

  private lookAgain(): void {
    const isNeeded = this.hand ?? this.scene ?? this.workbench.project.wires?.length;
    if (this.nextFrame || !isNeeded) return;
    this.nextFrame = requestAnimationFrame(() => {
      this.nextFrame = 0;
      this.scrollWithHand();
      this.scene = this.measure();
      this.requestUpdate();
    });
  }

  /** Scrolling brings another look, and so goes on while the hand rests. */
  private scrollWithHand(): void {
    if (!this.hand || !this.scene) return;
    const { y } = this.hand.at;
    const { column, frame } = this.scene;
    const way = Number(y > frame.bottom - SCROLLING_EDGE) - Number(y < frame.top + SCROLLING_EDGE);
    if (way !== 0 && !this.target) column.scrollBy(0, way * SCROLLING_STEP);
  }

  private measure(): Scene | undefined {
    const { project, showsFloor } = this.workbench;
    if (showsFloor || !(this.hand ?? project.wires?.length)) return undefined;
    const cards = [...(this.closest("bench-view")?.querySelectorAll(".device-card") ?? [])];
    const column = cards[0]?.parentElement;
    if (!column) return undefined;
    for (const each of [column, ...cards].filter((element) => !this.observed.has(element))) {
      this.observed.add(each);
      this.resizing.observe(each);
    }
    const outer = column.getBoundingClientRect();
    const { clientLeft, clientWidth, clientHeight } = column;
    const frame = new DOMRect(outer.x + clientLeft, outer.y, clientWidth, clientHeight);
    const boxOf = (element: Element): Box => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x + width / 2 - frame.x, y: y + height / 2 - frame.y, width, height };
    };
    const pins = new Map<string, DrawnPin>();
    const faces: Box[] = [];
    for (const card of cards) {
      const outline = card.querySelector("[data-outline]");
      if (!outline) continue;
      const [device, box] = [card.getAttribute("data-device")!, boxOf(outline)];
      faces.push(boxOf(card.querySelector("[data-face]")!));
      for (const pin of card.querySelectorAll("[data-pin]")) {
        const terminal = { device, pin: pin.getAttribute("data-pin")! };
        pins.set(formatEnd(terminal), { terminal, box, card: boxOf(card), at: boxOf(pin) });
      }
    }
    return { column, frame, pins, faces };
  }

  private get handInScene(): Point | undefined {
    const { hand, scene } = this;
    return hand && scene && { x: hand.at.x - scene.frame.x, y: hand.at.y - scene.frame.y };
  }

  /** The pin that the clip in the hand would go to. */
  private get target(): DrawnPin | undefined {
    const hand = this.handInScene;
    if (!hand) return undefined;
    const near = [...this.scene!.pins.values()].filter(({ at }) => distance(at, hand) < REACH);
    return near.sort((a, b) => distance(a.at, hand) - distance(b.at, hand))[0];
  }

  protected override render(): TemplateResult {
    return html`${this.scene ? this.renderScene(this.scene) : nothing}
      <div role="status">${this.renderShort()}</div>`;
  }

  /** It stays for the whole run, since a short may be over before anyone has seen it. */
  private renderShort(): TemplateResult | typeof nothing {
    const { workbench } = this;
    const problem = workbench.bench.problems.find(({ message }) => shortedPins(message));
    if (!problem) return nothing;
    const { message, program, place } = problem;
    // The editor says it already, under the program that is to blame.
    if (program === workbench.program.id && workbench.side !== "bench") return nothing;
    const lead = describeLead(workbench.project, shortedPins(message)!);
    const show = (): void => workbench.markSpans(program!, [place!]);
    return html`<div class="note error" title=${say(message)}>
      ${icon("bolt")}<span>${say("Short circuit: {lead}", { lead })}</span>
      ${place && !isPlayOnly ? iconButton("target", say("Show me"), show, "small") : nothing}
    </div>`;
  }

  private renderScene(scene: Scene): TemplateResult {
    const { frame, faces, pins } = scene;
    const origin = this.closest("bench-view")!.getBoundingClientRect();
    // Measured in the window, so the same from right to left.
    const place = {
      left: `${frame.x - origin.x}px`,
      top: `${frame.y - origin.y}px`,
      width: `${frame.width}px`,
      height: `${frame.height}px`,
    };
    const anchorOf = (end: Terminal): Anchor | undefined => pins.get(formatEnd(end));
    const routed = routedLeads(this.workbench.project, anchorOf, this.hand?.pull);
    const holes = faces.map(
      ({ x, y, width, height }) =>
        `M${x - width / 2} ${y - height / 2}h${width}v${height}h${-width}Z`,
    );
    const behindFaces = `path(evenodd, "M0 0H${frame.width}V${frame.height}H0Z${holes.join("")}")`;
    return html`<svg class="leads" style=${styleMap(place)} aria-hidden="true">
      <g style=${styleMap({ clipPath: `${behindFaces} view-box` })}>
        ${routed.map(({ lead, route }) => this.drawCable(lead, route))}
      </g>
      ${routed.map(({ lead, route }) => this.drawClips(lead, route))} ${this.drawHand(scene)}
    </svg>`;
  }

  private drawCable(lead: Lead, route: Route): SVGTemplateResult {
    const state = stateOf(this.workbench, lead);
    return svg`<g data-lead=${lead.wire.join(" ")} ?data-high=${state.level > 0} ?data-shorted=${state.isShorted}>
      ${draw(cableShapes(route, lead.colour, state))}
    </g>`;
  }

  private drawClips(lead: Lead, route: Route): SVGTemplateResult {
    const { workbench } = this;
    const state = stateOf(workbench, lead);
    const clips = route.clips.map((clip, end) => {
      const { x, y } = bootOf(clip);
      // Large enough for a finger, and clear of the pin, which may be there to be touched.
      const radius = Math.max(14, 18 * clip.scale);
      const grip = pointOnClip(clip, 24 + radius / clip.scale);
      const grab = (event: PointerEvent): void => {
        if (event.button === 0) this.pull(event, { from: lead.ends[1 - end], lead });
      };
      return svg`${draw(clipShapes(clip, lead.colour, state))}
        <text x=${x} y=${y} font-size=${(lead.ends[end].pin.length > 2 ? 8 : 12) * clip.scale}>${lead.ends[end].pin}</text>
        ${
          mayChangeLeads(workbench)
            ? svg`<circle class="lead-grip" data-clip=${formatEnd(lead.ends[end])} cx=${grip.x} cy=${grip.y} r=${radius} @pointerdown=${grab}>
                <title>${say("Pull the clip off, or over to another pin")}</title>
              </circle>`
            : nothing
        }`;
    });
    return svg`${clips} ${state.isShorted ? draw(sparkShapes(route)) : nothing}`;
  }

  private drawHand({ pins }: Scene): SVGTemplateResult | typeof nothing {
    const { hand, handInScene, target } = this;
    const anchor = hand && pins.get(formatEnd(hand.pull.from));
    if (!anchor) return nothing;
    const route = routeToHand(anchor, target?.at ?? handInScene!);
    const colour = colourOf(this.workbench.project, hand.pull);
    const rings = [...pins.values()]
      .filter((pin) => pin !== anchor)
      .map(
        (pin) =>
          svg`<circle class="lead-target ${pin === target ? "near" : ""}" cx=${pin.at.x} cy=${pin.at.y} r=${pin.box.width / 16}/>`,
      );
    const clips = route.clips.flatMap((clip) => clipShapes(clip, colour));
    return svg`${rings} ${draw([...cableShapes(route, colour), ...clips])}`;
  }
}

function draw(shapes: readonly Shape[]): SVGTemplateResult[] {
  return shapes.map(
    ({ path, matrix, fill, stroke, width, dashes, opacity }) =>
      svg`<path d=${path} transform=${matrix ? `matrix(${matrix.join(" ")})` : nothing}
        fill=${fill ?? "none"} stroke=${stroke ?? "none"} stroke-width=${width ?? nothing}
        stroke-dasharray=${dashes?.join(" ") ?? nothing} opacity=${opacity ?? nothing}/>`,
  );
}
