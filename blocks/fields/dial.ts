// A dial to set an angle on, and its small picture.
import type { Dial } from "../../runtime/api/controls";
import { say } from "../../speech/reader";
import { element, followDrags, type Spot } from "./html";
import type { NumberAid } from "./number-field";
import { draw, icon } from "./svg";
import "./dial.css";

const FULL_TURN = 360;
const SIZE = 220;
const RADIUS = 78;
/** A finger could never hit a single degree. */
const FINEST_DRAG = 5;
const KEY_STEPS: Readonly<Partial<Record<string, number>>> = { ArrowUp: 1, ArrowDown: -1 };

const turnOf = ({ unit }: Dial): number => FULL_TURN / Math.abs(unit);
export const isRound = (dial: Dial): boolean => dial.max - dial.min + dial.step >= turnOf(dial);

function pointAt(dial: Dial, value: number, radius: number): [x: number, y: number] {
  const radians = ((dial.zero + value * dial.unit) * Math.PI) / 180;
  return [radius * Math.sin(radians), -radius * Math.cos(radians)];
}

function sector(dial: Dial, from: number, to: number, radius: number): string {
  const degrees = (to - from) * dial.unit;
  const flags = `${Number(Math.abs(degrees) > 180)} ${Number(degrees > 0)}`;
  const [start, end] = [from, to].map((value) => pointAt(dial, value, radius).join(" "));
  return `M0 0L${start}A${radius} ${radius} 0 ${flags} ${end}z`;
}

/** A round dial goes on into the next turn, and any other stops at its ends. */
function onDial(dial: Dial, value: number): number {
  if (!isRound(dial)) return Math.min(dial.max, Math.max(dial.min, value));
  const turn = turnOf(dial);
  return dial.min + ((((value - dial.min) % turn) + turn) % turn);
}

/** Around the origin. */
export function drawDial(dial: Dial, value: number, radius: number, into: SVGElement): SVGElement {
  const group = draw("g", { class: "dial" }, into);
  const shown = Number.isFinite(value) ? onDial(dial, value) : 0;
  if (isRound(dial)) draw("circle", { class: "dial-face", r: radius }, group);
  else draw("path", { class: "dial-face", d: sector(dial, dial.min, dial.max, radius) }, group);
  draw("path", { class: "dial-swept", d: sector(dial, 0, shown, radius) }, group);
  const d = `M0 0L${pointAt(dial, shown, radius).join(" ")}`;
  draw("path", { class: "dial-hand", d, "stroke-width": 1.5 + radius / 25 }, group);
  return group;
}

function drawLargeDial(dial: Dial, value: number, into: SVGElement): void {
  const group = drawDial(dial, value, RADIUS, into);
  for (let mark = dial.min; mark <= dial.max; mark += turnOf(dial) / 8) {
    const [inner, outer] = [RADIUS - 8, RADIUS].map((each) => pointAt(dial, mark, each).join(" "));
    draw("path", { class: "dial-hand", d: `M${inner}L${outer}` }, group);
    const [x, y] = pointAt(dial, mark, RADIUS + 20);
    draw("text", { x, y }, group).textContent = String(mark);
  }
  const [cx, cy] = pointAt(dial, Number.isFinite(value) ? onDial(dial, value) : 0, RADIUS - 4);
  draw("circle", { class: "dial-knob", cx, cy, r: 11 }, group);
}

export function dialAid(dial: Dial, enter: (value: number) => void): NumberAid {
  const height = isRound(dial) ? SIZE : SIZE / 2 + 20;
  const face = draw("g", { transform: `translate(${SIZE / 2} ${SIZE / 2})` });
  const attributes = { class: "dial", role: "slider", tabindex: -1, "aria-label": say("Dial") };
  const slider = element(
    "div",
    { ...attributes, "aria-valuemin": dial.min, "aria-valuemax": dial.max },
    icon(SIZE, height, (svg) => svg.append(face)),
  );
  let current = 0;
  const turnTo = ({ x, y }: Spot): void => {
    const degrees = (Math.atan2((x - 0.5) * SIZE, SIZE / 2 - y * height) * 180) / Math.PI;
    const middle = (dial.min + dial.max) / 2;
    const fromMiddle = degrees - dial.zero - middle * dial.unit;
    const nearest = fromMiddle - FULL_TURN * Math.round(fromMiddle / FULL_TURN);
    const step = Math.max(dial.step, Math.round(FINEST_DRAG / Math.abs(dial.unit)));
    enter(onDial(dial, Math.round((middle + nearest / dial.unit) / step) * step));
  };
  followDrags(slider, () => turnTo);
  return {
    element: slider,
    show(value): void {
      current = value;
      slider.ariaValueNow = String(value);
      face.replaceChildren();
      drawLargeDial(dial, value, face);
    },
    followKey(event): void {
      const way = KEY_STEPS[event.key];
      if (!way) return;
      event.preventDefault();
      const whole = (way > 0 ? Math.floor : Math.ceil)(current / dial.step);
      enter(onDial(dial, (whole + way) * dial.step));
    },
  };
}
