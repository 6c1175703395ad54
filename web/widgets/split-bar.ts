import type { PropertyValues } from "lit";
import { customElement, property } from "lit/decorators.js";
import { isRightToLeft } from "../../speech/reader";
import { LightElement } from "./light-element";
import "./split-bar.css";

const KEY_STEP = 32;

function rightwards(): number {
  return isRightToLeft() ? -1 : 1;
}

/**
 * Drag it, or use the arrow keys, to set the `--size` of the element before it (axis `x`) or
 * below it (axis `y`). That element's own styles keep the size within bounds.
 */
@customElement("split-bar")
export class SplitBar extends LightElement {
  @property() axis: "x" | "y" = "x";
  @property({ attribute: false }) label: string = "";
  @property({ attribute: false }) target!: () => HTMLElement;

  private last: number = 0;

  constructor() {
    super();
    const along = (event: PointerEvent): number =>
      this.axis === "x" ? rightwards() * event.clientX : -event.clientY;
    this.addEventListener("pointerdown", (event) => {
      this.setPointerCapture(event.pointerId);
      this.last = along(event);
    });
    this.addEventListener("pointermove", (event) => {
      if (!this.hasPointerCapture(event.pointerId)) return;
      this.grow(along(event) - this.last);
      this.last = along(event);
    });
    this.addEventListener("keydown", (event) => {
      const sign = {
        ArrowRight: rightwards(),
        ArrowUp: 1,
        ArrowLeft: -rightwards(),
        ArrowDown: -1,
      }[event.key];
      if (sign) this.grow(sign * KEY_STEP);
    });
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (!changed.has("label")) return;
    this.role = "separator";
    this.tabIndex = 0;
    this.ariaLabel = this.label;
    this.ariaOrientation = this.axis === "x" ? "vertical" : "horizontal";
    this.announceSize();
  }

  private get size(): number {
    return this.target()[this.axis === "x" ? "offsetWidth" : "offsetHeight"];
  }

  private grow(pixels: number): void {
    this.target().style.setProperty("--size", `${this.size + pixels}px`);
    this.announceSize();
  }

  private announceSize(): void {
    const whole = this.axis === "x" ? innerWidth : innerHeight;
    this.ariaValueNow = String(Math.round((100 * this.size) / whole));
  }
}
