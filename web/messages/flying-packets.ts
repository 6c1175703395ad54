import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { Message, Reception } from "../../runtime/kernel/records";
import type { Workbench } from "../workbench/workbench";
import { WorkbenchElement } from "../workbench/workbench-element";
import type { Point } from "../widgets/point";
import { watch } from "../widgets/signal";
import "./flying-packets.css";
import { contentOf, isRoutine, reasonText, receptionsOf } from "./wording";

const FLIGHT_MS = 900;
/** One that goes wrong stays longer, so that its reason can be read. */
const FAILED_FLIGHT_MS = 1800;
const MOST_IN_FLIGHT = 12;

/** It lands beside the device's name, so that it never hides the display. */
const PERCH = { below: 20, across: 0.55 } as const;

/** Lies over the bench, and shows each message as a label that flies from card to card. */
@customElement("flying-packets")
export class FlyingPackets extends WorkbenchElement {
  /** The senders whose packets are in the air. A chatty one gets one flight at a time. */
  private readonly busy: Set<string> = new Set();

  constructor() {
    super();
    watch(
      this,
      () => this.workbench.bench.updated,
      ({ messages }) => messages.forEach((message) => void this.launch(message)),
    );
  }

  private async launch(message: Message): Promise<void> {
    const { from, via } = message;
    if (
      via === "face" ||
      via === "i2c" ||
      this.busy.has(from) ||
      this.childElementCount >= MOST_IN_FLIGHT
    )
      return;
    if (isRoutine(message) || (via === "radio" && this.workbench.showsFloor)) return;
    this.busy.add(from);
    const start = this.perchOf(from);
    const receptions = receptionsOf(message).slice(0, MOST_IN_FLIGHT);
    await Promise.allSettled(receptions.map((reception) => this.fly(message, reception, start)));
    this.busy.delete(from);
  }

  private async fly(message: Message, { device, missed }: Reception, start?: Point): Promise<void> {
    const end = this.perchOf(device);
    if (!end) return;
    const packet = this.appendChild(document.createElement("span"));
    packet.className = `packet ${missed ? "missed" : ""}`;
    packet.textContent = missed ? `✕ ${reasonText(missed)}` : contentOf(message);
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const at = ({ x, y }: Point): string => `${x}px ${y}px`;
    const duration = missed ? FAILED_FLIGHT_MS : FLIGHT_MS;
    const keyframes = [
      {
        translate: at(still ? end : (start ?? { x: end.x, y: 0 })),
        easing: "ease-in-out",
      },
      { translate: at(end), offset: FLIGHT_MS / 2 / duration },
      // It shrinks away, since fading letters can't be read.
      { translate: at(end), scale: 1, offset: 0.9 },
      { translate: at(end), scale: still ? 1 : 0 },
    ];
    await packet.animate(keyframes, duration).finished.finally(() => packet.remove());
  }

  private perchOf(device: string): Point | undefined {
    const card = this.closest("bench-view")?.querySelector(`[data-device="${CSS.escape(device)}"]`);
    if (!card) return undefined;
    const [box, own] = [card.getBoundingClientRect(), this.getBoundingClientRect()];
    return {
      x: box.left + box.width * PERCH.across - own.left,
      y: Math.min(own.height - PERCH.below, Math.max(PERCH.below, box.top + PERCH.below - own.top)),
    };
  }
}

export function render(workbench: Workbench): TemplateResult {
  return html`<flying-packets aria-hidden="true" .workbench=${workbench}></flying-packets>`;
}
