// The marks over and under the timeline's slider.
import { html, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import type { Run } from "../running/run";
import { icon, type IconName } from "../widgets/icons";
import { momentsOf, type Moments } from "./moments";
import "./marks.css";

const PLACES = 1000;
/** Signs are wider than strokes, so fewer fit. */
const SIGN_PLACES = 100;

const known = new WeakMap<object, { readonly count: number; readonly moments: Moments }>();

/** The panel is drawn in every frame, and most frames bring no move. */
export function momentsIn(run: Run | undefined): Moments {
  if (!run) return momentsOf({}, []);
  const { plan, moves } = run;
  if (known.get(moves)?.count !== moves.length) {
    known.set(moves, { count: moves.length, moments: momentsOf(plan.faults ?? {}, moves) });
  }
  return known.get(moves)!.moments;
}

/** One stroke for each place on the track that has any of the moments, however many there are. */
function strokes(kind: string, moments: readonly number[], length: number): TemplateResult {
  const places = new Set(moments.map((time) => Math.round((PLACES * time) / length)));
  return html`<svg
    class="timeline-marks ${kind}"
    viewBox="0 0 ${PLACES} 10"
    preserveAspectRatio="none"
    aria-hidden="true"
  >
    <path d=${[...places].map((x) => `M${x} 0v10`).join("")} />
  </svg>`;
}

function signs(name: IconName, moments: readonly number[], length: number): TemplateResult[] {
  const places = new Map(moments.map((time) => [Math.round((SIGN_PLACES * time) / length), time]));
  return [...places.values()].map(
    (time) =>
      html`<span data-sign=${name} style=${styleMap({ left: `${(100 * time) / length}%` })}
        >${icon(name)}</span
      >`,
  );
}

export function marks(run: Run | undefined, length: number): TemplateResult {
  const { moves, faultsBegun, faultsEnded } = momentsIn(run);
  return html`${strokes("moves", moves, length)}
    <div class="timeline-marks fault-signs" aria-hidden="true">
      ${signs("check", faultsEnded, length)}${signs("bolt", faultsBegun, length)}
    </div>
    ${strokes("losses", run?.traffic.losses.since() ?? [], length)}`;
}
