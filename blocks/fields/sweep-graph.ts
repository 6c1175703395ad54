import type { Sweep } from "../../runtime/api/sounds";
import { progressAt } from "../sound/pitch";
import { element, followDrags } from "./html";
import { lineThrough, sharesUpTo } from "./sound-picture";
import { draw } from "./svg";
import "./sweep-graph.css";

export interface End {
  readonly label: string;
  readonly value: () => number;
  /** Absent where a block works the value out. */
  readonly set?: (value: number) => void;
}

export interface Scale {
  readonly max: number;
  /** Above 1, it gives small values more room. */
  readonly power: number;
  readonly keyStep: number;
}

const KEY_STEPS: Readonly<Partial<Record<string, number>>> = {
  ArrowUp: 1,
  ArrowRight: 1,
  ArrowDown: -1,
  ArrowLeft: -1,
  PageUp: 10,
  PageDown: -10,
  Home: -Infinity,
  End: Infinity,
};

/** A line from a start to an end, both of which are dragged up and down. */
export class SweepGraph {
  readonly element: HTMLElement;
  readonly handles: readonly HTMLElement[];
  private readonly line: SVGPathElement = draw("path", {});

  constructor(
    title: string,
    private readonly ends: readonly [End, End],
    private readonly scale: Scale,
    private readonly settled: () => void,
  ) {
    const box = { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" };
    const svg = draw("svg", box);
    svg.append(this.line);
    this.handles = ends.map((end) => this.handleFor(end));
    const area = element("div", { class: "sweep-area" }, svg, ...this.handles);
    this.element = element("div", { class: "sweep-graph" }, element("span", {}, title), area);
    followDrags(
      area,
      (first) => {
        const side = first.x < 0.5 ? 0 : 1;
        this.handles[side].focus();
        return ({ y }): void => this.set(ends[side], scale.max * Math.max(0, 1 - y) ** scale.power);
      },
      settled,
    );
  }

  show(sweep: Sweep["sweep"]): void {
    const { max, power } = this.scale;
    const [from, to] = this.ends.map(({ value }, side) => {
      const depth = 100 - 100 * Math.min(1, Math.max(0, value() / max)) ** (1 / power);
      const handle = this.handles[side];
      handle.style.top = `${depth}%`;
      handle.textContent = handle.ariaValueNow = String(value());
      return depth;
    });
    const at = (t: number): [number, number] => [
      100 * t,
      from + (to - from) * progressAt({ sweep }, t),
    ];
    this.line.setAttribute("d", lineThrough(sharesUpTo(40).map(at)));
  }

  private set(end: End, value: number): void {
    end.set?.(Math.round(Math.min(this.scale.max, Math.max(0, value))));
  }

  private handleFor(end: End): HTMLElement {
    const handle = element("div", {
      role: "slider",
      tabindex: 0,
      "aria-label": end.label,
      "aria-orientation": "vertical",
      "aria-valuemin": 0,
      "aria-valuemax": this.scale.max,
      "aria-disabled": !end.set,
    });
    handle.addEventListener("keydown", (event) => {
      const steps = KEY_STEPS[event.key];
      if (!steps) return;
      event.preventDefault();
      this.set(end, end.value() + steps * this.scale.keyStep);
    });
    handle.addEventListener("keyup", ({ key }) => KEY_STEPS[key] && this.settled());
    return handle;
  }
}
