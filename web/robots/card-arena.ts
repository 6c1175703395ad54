// A card's picture of robots on their track.
import { html, svg, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import { boxRound } from "../../runtime/world/box";
import type { Spot } from "../../runtime/world/spots";
import { LINE_WIDTH, type Stroke } from "../../runtime/world/strokes";
import type { Film } from "../../src/project/film";
import { drawRobot } from "../parts/robot/drawing";
import { robotStateIn } from "../parts/robot/look";
import "./card-arena.css";
import { LINE_COLOUR, robotLooks, WALL } from "./looks";

/** Shares of the picture's width. Robots are true to scale unless that is smaller. */
const LEAST_ROBOT = 0.24;
const BOARD = 0.2;
const HEIGHT = 3 / 4;

/** In millimetres. */
const ROBOT_WIDTH = 120;
const ON_ROBOT = 58;
const MARGIN = 165;

function pathOf(strokes: readonly Stroke[] = []): string {
  const points = (stroke: Stroke): string[] => stroke.map(([x, y]) => `${1000 * x} ${1000 * y}`);
  return strokes.map((stroke) => `M${points(stroke).join("L")}`).join("");
}

/** `boards` has each device's small picture. */
export function cardArena(film: Film, moment: number, boards: readonly unknown[]): TemplateResult {
  const { robots, lines = [], walls = [] } = film.arena!;
  const { low, high } = boxRound([...film.spots!.flat(), ...lines.flat(), ...walls.flat()]);
  const [across, down] = [0, 1].map((axis) => 1000 * (high[axis] - low[axis]) + 2 * MARGIN);
  const width = Math.max(across, down / HEIGHT);
  const corner = [
    (low[0] + high[0]) * 500 - width / 2,
    (low[1] + high[1]) * 500 - (width * HEIGHT) / 2,
  ];
  const crowding = Math.min(1, Math.sqrt(4 / robots.length));
  const larger = Math.max(1, (crowding * LEAST_ROBOT * width) / ROBOT_WIDTH);
  const board = (index: number, size: number): TemplateResult =>
    svg`<svg x=${-size / 2} y=${-size / 2} width=${size} height=${size}>${boards[index]}</svg>`;
  const standing = ([x, y]: Spot, index: number): TemplateResult => {
    const model = robots[index];
    const translate = `${1000 * x}px ${1000 * y}px`;
    if (!model)
      return svg`<g style=${styleMap({ translate })}>${board(index, crowding * BOARD * width)}</g>`;
    const state = robotStateIn(film.frames.at(moment)![index] as object, model);
    const heading = film.headings!.at(moment)![index];
    return svg`<g style=${styleMap({ translate })}>
      <g transform="rotate(${heading}) scale(${larger})">
        ${drawRobot(robotLooks[model], state)}
        <g transform="rotate(90)">${board(index, ON_ROBOT)}</g>
      </g>
    </g>`;
  };
  return html`<svg
    class="card-arena"
    viewBox="${corner.join(" ")} ${width} ${width * HEIGHT}"
    aria-hidden="true"
  >
    <path
      class="drawn"
      d=${pathOf(lines)}
      stroke=${LINE_COLOUR}
      stroke-width=${1000 * LINE_WIDTH}
    />
    <path class="drawn" d=${pathOf(walls)} stroke=${WALL.edge} stroke-width=${1500 * WALL.width} />
    ${film.spots!.at(moment)!.map(standing)}
  </svg>`;
}
