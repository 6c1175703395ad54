// Robots on the floor, with their lines and walls, and the means to draw those.
import type { Figure } from "../floor/figure";
import type { FloorPort, Overlay } from "../floor/overlay";
import { isRobot } from "../floor/robot-figure";
import { turnRobots } from "../crowd/robot-commands";
import { RobotPainter } from "./robot-painter";
import { Sketching } from "./sketching";
import { paintLines, paintWalls } from "./track-painting";
import { trackToolOf } from "./track-tool";
import { TurnHandle } from "./turn-handle";

export function overlay(floor: FloorPort): Overlay {
  const { workbench, figures, surface, ruler } = floor;
  const tool = trackToolOf(workbench);
  const painter = new RobotPainter(floor);
  const sketching = new Sketching(floor);
  const handle = new TurnHandle(floor);
  const robots = (): Figure[] => figures.staging.inView.filter(isRobot);
  const stops = [
    tool.changed.on(() => sketching.reset()),
    tool.laid.on(() => (ruler.camera.steered = false)),
  ];
  figures.paintRobot = (pen, figure): void => painter.paint(pen, figure);
  return {
    paintBeneath(pen): void {
      const { lines, walls } = sketching.markings;
      paintLines(pen, ruler, lines);
      for (const figure of robots()) painter.paintLights(pen, figure);
      paintWalls(pen, ruler, walls);
    },
    paintAbove(pen): void {
      for (const figure of robots()) painter.paintName(pen, figure);
      if (tool.name) sketching.paint(pen);
      else handle.paint(pen);
    },
    grab: (at, event) => (tool.name ? sketching.grab(at, event) : handle.grab(at)),
    hover: (at) => sketching.hover(at) ?? handle.hover(at),
    key(event): boolean {
      if (event.key.toLowerCase() !== "r") return sketching.key(event);
      const ids = surface.targets.map(({ thing }) => thing.id);
      return turnRobots(workbench, ids, event.shiftKey ? "left" : "right");
    },
    close(): void {
      for (const stop of stops) stop();
    },
  };
}
