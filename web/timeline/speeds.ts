import { html, nothing, type TemplateResult } from "lit";
import { say } from "../../speech/reader";
import type { Workbench } from "../workbench/workbench";

export const SPEEDS: readonly number[] = [1 / 50, 1 / 10, 1 / 2, 1, 4, 20];

export function speedSign(speed: number): string {
  return speed < 1 ? `1/${Math.round(1 / speed)}×` : `${speed}×`;
}

/** Beside the bench while it runs slow or fast, since the drawer that says so may be closed. */
export function speedBadge({ bench }: Workbench): TemplateResult | typeof nothing {
  if (bench.speed === 1) return nothing;
  const label = say("Speed {speedSign}: back to normal", { speedSign: speedSign(bench.speed) });
  return html`<button
    type="button"
    class="button small glowing"
    title=${label}
    aria-label=${label}
    @click=${(): void => bench.setSpeed(1)}
  >
    ${speedSign(bench.speed)}
  </button>`;
}
