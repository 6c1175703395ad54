// The sequence chart: a lane for each device, and a rung for each message.
import { html, nothing, svg, type SVGTemplateResult, type TemplateResult } from "lit";
import type { Message, MissReason, Reception } from "../../runtime/kernel/records";
import { say } from "../../speech/reader";
import { listedName, shownName, type Named } from "../../src/project/device-names";
import "./chart.css";
import {
  asSeenBy,
  contentOf,
  momentOf,
  receptionsOf,
  strengthOf,
  troublesOf,
  type Naming,
} from "./wording";

export const RUNG_HEIGHT = 36;

/** How far down its row an arrow runs. */
const ARROW_Y = 27;

/** To more devices than this, a message is one bar with a mark on each lane. */
const MOST_ARROWS = 3;

/** With more lanes than this, a name stands on end. An id of a digit or two fits as it is. */
const MOST_LANES_FOR_LEVEL_NAMES = 8;

/** In a crowd these are the rule, and a cross for each would hide the ones that matter. */
const UNREMARKABLE: readonly (MissReason | undefined)[] = ["out-of-range", "other-group"];

export interface Lanes {
  readonly devices: readonly Named[];
  /** By id, from 0. */
  readonly places: ReadonlyMap<string, number>;
  readonly followed: string | undefined;
}

export function lanesFor(devices: readonly Named[], followed: string | undefined): Lanes {
  return { devices, followed, places: new Map(devices.map(({ id }, place) => [id, place])) };
}

/** A click on a name follows that device. The keyboard has the panel's menu for that. */
export function chartHeading(lanes: Lanes, follow: (id: string) => void): TemplateResult {
  const isCrowded = lanes.devices.length > MOST_LANES_FOR_LEVEL_NAMES;
  const name = (device: Named): TemplateResult =>
    html`<strong
      title=${listedName(device)}
      ?data-followed=${device.id === lanes.followed}
      ?data-on-end=${isCrowded && shownName(device).length > 2}
      @click=${(): void => follow(device.id)}
      ><bdi>${shownName(device)}</bdi></strong
    >`;
  return html`<span>${say("Time")}</span>
    <span class="message-lanes">${lanes.devices.map(name)}</span>`;
}

function across({ devices }: Lanes, place: number): string {
  return `${((place + 0.5) / devices.length) * 100}%`;
}

function bar(lanes: Lanes, from: number, to: number): SVGTemplateResult {
  return svg`<line x1=${across(lanes, from)} x2=${across(lanes, to)} y1=${ARROW_Y} y2=${ARROW_Y}/>`;
}

function tip(lanes: Lanes, from: number, { device, missed }: Reception): SVGTemplateResult {
  const to = lanes.places.get(device)!;
  const shape = missed ? "M-4-4 4 4M-4 4 4-4" : `M0 0l${to > from ? -7 : 7}-4v8z`;
  return svg`<svg x=${across(lanes, to)} y=${ARROW_Y}><path d=${shape}/></svg>`;
}

function arrows(lanes: Lanes, from: number, receptions: readonly Reception[]): unknown {
  const missedFirst = receptions.toSorted((a, b) => Number(!a.missed) - Number(!b.missed));
  return missedFirst.map(
    (each) => svg`<g class=${each.missed ? "missed" : "heard"}>
      ${bar(lanes, from, lanes.places.get(each.device)!)}${tip(lanes, from, each)}
    </g>`,
  );
}

function broadcast(lanes: Lanes, from: number, receptions: readonly Reception[]): unknown {
  const marked = receptions.filter(({ missed }) => !UNREMARKABLE.includes(missed));
  const reach = [from, ...marked.map(({ device }) => lanes.places.get(device)!)];
  const mark = (each: Reception): SVGTemplateResult =>
    each.missed
      ? svg`<g class="missed">${tip(lanes, from, each)}</g>`
      : svg`<circle class="heard" cx=${across(lanes, lanes.places.get(each.device)!)} cy=${ARROW_Y} r="3"/>`;
  return svg`<g class="reach">${bar(lanes, Math.min(...reach), Math.max(...reach))}</g>${marked.map(mark)}`;
}

/** A message to the device that is followed is one arrow, with its strength there. */
export function chartRow(message: Message, lanes: Lanes, naming: Naming): TemplateResult {
  const { places, devices, followed } = lanes;
  const told = asSeenBy(message, followed);
  const from = places.get(message.from);
  const receptions = receptionsOf(told).filter(({ device }) => places.has(device));
  const draw = receptions.length > MOST_ARROWS ? broadcast : arrows;
  const strength = receptions.length === 1 ? strengthOf(receptions) : undefined;
  const label = [contentOf(message), strength ?? [], troublesOf(told, naming)].flat().join(" · ");
  const followedAt = places.get(followed ?? "");
  const onLeft = (from ?? 0) < devices.length / 2;
  return html`<span>${momentOf(message)}</span>
    <svg class="message-rung" height=${RUNG_HEIGHT} style="--lanes: ${devices.length}">
      ${followedAt === undefined ? nothing : svg`<line class="followed" x1=${across(lanes, followedAt)} x2=${across(lanes, followedAt)} y2="100%"/>`}
      ${from === undefined ? nothing : draw(lanes, from, receptions)}
      ${from === undefined ? nothing : svg`<circle cx=${across(lanes, from)} cy=${ARROW_Y} r="5.5"/>`}
      <text
        x=${across(lanes, from ?? 0)}
        y="16"
        dx=${onLeft ? -4 : 4}
        text-anchor=${onLeft ? "start" : "end"}
      >
        ${from === undefined ? `${naming([message.from])}: ${label}` : label}
      </text>
    </svg>`;
}
