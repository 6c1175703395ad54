import { metresBetween, type Spot } from "../../runtime/world/spots";
import type { ProjectDevice } from "../../src/project/project";
import { SMALL, type SmallPicture } from "../devices/small-picture";
import type { Point } from "../widgets/point";

export type State = "on" | "waiting" | "off" | "crashed";

/** A device as it stands on the floor: its small picture, under a tag with its name. */
export interface Figure {
  readonly id: string;
  readonly kind: string;
  readonly picture: SmallPicture;
  device: ProjectDevice;
  /** Its program's. */
  colour: string;
  view: object;
  state: State;
  /** Where it really is. */
  spot: Spot;
  /** Of a robot, in degrees. */
  heading: number;
  /** Where it is drawn: on the screen, and on the surface. */
  at: Point;
  centre: Point;
  /** Pixels from its spot to where it is drawn, and to where it is on its way to. */
  aside: Point;
  wantedAside: Point;
}

const TAG_HEIGHT = 25;

/** In the units of a small picture. The picture's middle lies `drop` below the figure's. */
export const FIGURE = {
  width: SMALL.width,
  height: SMALL.height + TAG_HEIGHT,
  tagHeight: TAG_HEIGHT,
  drop: TAG_HEIGHT / 2,
  /** From one figure's middle to the next, when they stand as close as they can. */
  pitch: 110,
} as const;

export function nearestTo(figure: Figure, all: readonly Figure[]): Figure | undefined {
  let best: { other?: Figure; metres: number } = { metres: Infinity };
  for (const other of all) {
    const metres = metresBetween(figure.spot, other.spot);
    if (other !== figure && metres < best.metres) best = { other, metres };
  }
  return best.other;
}

/** Light enough for dark letters, and told apart by most who are colour-blind. */
const PROGRAM_COLOURS = [
  "#9ad0ff",
  "#ffb36b",
  "#a8e6a1",
  "#f5a9e1",
  "#fff3a3",
  "#c3b1ff",
  "#e3e3e3",
];

export function programColour(index: number): string {
  return PROGRAM_COLOURS[index % PROGRAM_COLOURS.length];
}
