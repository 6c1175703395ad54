// What a check does to the bench, folded away until it is asked for.
import { html, nothing, type TemplateResult } from "lit";
import { say } from "../../speech/reader";
import {
  describeMove,
  inputsOf,
  movesIn,
  type Move,
  type Played,
} from "../../src/checks/move-list";
import { tilesOf } from "../../src/project/floor-places";
import type { Project } from "../../src/project/project";
import "./moves-view.css";

const MOST_SHOWN = 100;

/** The panel is drawn again after every run of a hunt, and a drag is hundreds of inputs. */
const known = new WeakMap<Played, Move[]>();

export function movesOf(played: Played): Move[] {
  if (!known.has(played)) known.set(played, movesIn(inputsOf(played)));
  return known.get(played)!;
}

export function movesView(project: Project, played: Played): TemplateResult | typeof nothing {
  const moves = movesOf(played);
  if (moves.length === 0) return nothing;
  const tiles = new Set(tilesOf(project).map(({ id }) => id));
  const line = (move: Move): TemplateResult =>
    html`<li>${say(describeMove(move, project.devices, tiles.has(move.last.device)))}</li>`;
  return html`<details class="check-moves">
    <summary>${say("Moves: {count}", { count: moves.length })}</summary>
    <ul>
      ${moves.slice(0, MOST_SHOWN).map(line)}
      ${moves.length > MOST_SHOWN ? html`<li>…</li>` : nothing}
    </ul>
  </details>`;
}
