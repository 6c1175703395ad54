import { isSameSpot, type Spot } from "../../runtime/world/spots";
import { markingsOf, type Markings } from "../../runtime/world/strokes";
import { say } from "../../speech/reader";
import { keptOnFloor, MOST_FLOOR_POINTS } from "../../src/project/floor-places";
import { areTooMany, withStrokes } from "../../src/project/stroke-edits";
import { placeText } from "../floor/describing";
import { paintLabel } from "../floor/labels";
import { roundLength } from "../floor/lengths";
import type { FloorPort } from "../floor/overlay";
import { DIRECTIONS } from "../surface/keyboard";
import type { Grip } from "../surface/overlay";
import type { Point } from "../widgets/point";
import { showToast } from "../widgets/toast";
import { RUBBER_PIXELS, Sketch } from "./sketch";
import { trackToolOf, type TrackTool } from "./track-tool";

/** How far an arrow key takes the pen, at least. With Shift, it goes a fifth as far. */
const STRIDE_PIXELS = 16;
const FINE = 5;

/** Draws and rubs out on the floor with the tool that is in hand, by pointer or by keys. */
export class Sketching {
  private readonly tool: TrackTool;
  private sketch: Sketch | undefined;
  /** Where the keys have the pen. */
  private pen: Spot | undefined;
  private pointer: Point | undefined;
  /** The view followed the robots until the drawing began. */
  private holdsView: boolean = false;

  constructor(private readonly floor: FloorPort) {
    this.tool = trackToolOf(floor.workbench);
  }

  /** With what is being drawn. */
  get markings(): Markings {
    return this.sketch?.markings ?? this.floor.workbench.bench.floor.markings;
  }

  /** The tool has been changed or put away. */
  reset(): void {
    this.sketch = this.pen = undefined;
    if (this.holdsView && !this.tool.name) this.floor.ruler.camera.steered = this.holdsView = false;
    this.floor.repaint();
  }

  hover(at: Point | undefined): string | undefined {
    if (this.tool.name === "rubber") this.floor.repaint();
    this.pointer = at;
    return this.tool.name && "crosshair";
  }

  grab(at: Point, { isPrimary }: PointerEvent): Grip | undefined {
    if (!this.tool.name) return undefined;
    this.reset();
    // A second finger moves the view, and the first has drawn nothing.
    if (!isPrimary) return undefined;
    const sketch = this.begin(false);
    const move = (to: Point): void => {
      if (this.sketch !== sketch) return;
      sketch.reach(this.floor.ruler.spotAt((this.pointer = to)));
      this.floor.repaint();
    };
    move(at);
    return {
      move,
      end: (cancelled): void => {
        this.pointer = undefined;
        if (this.sketch === sketch && !cancelled) this.keep();
        this.reset();
      },
    };
  }

  key({ key, shiftKey, repeat }: KeyboardEvent): boolean {
    if (!this.tool.name) return false;
    const direction = DIRECTIONS[key];
    if (direction) this.movePen(direction, shiftKey);
    else if (key === "Enter" || key === " ") void (repeat || this.pressPen());
    else if (key !== "Escape") return false;
    else if (this.sketch) this.sketch = undefined;
    else this.tool.take(undefined);
    this.floor.repaint();
    return true;
  }

  paint(pen: CanvasRenderingContext2D): void {
    const { name } = this.tool;
    if (!name) return;
    const { ruler, ink, surface } = this.floor;
    const at = surface.isKeyed && this.pen ? ruler.toScreen(this.pen) : undefined;
    const ring = at ?? (name === "rubber" ? this.pointer : undefined);
    if (ring) {
      const last = at && this.sketch?.last && ruler.toScreen(this.sketch.last);
      pen.beginPath();
      pen.arc(ring.x, ring.y, name === "rubber" ? RUBBER_PIXELS : 7, 0, 2 * Math.PI);
      pen.moveTo(ring.x, ring.y);
      if (last) pen.lineTo(last.x, last.y);
      for (const [colour, width] of [
        [ink.paper, 5],
        [ink.chosen, 2.5],
      ] as const) {
        pen.strokeStyle = colour;
        pen.lineWidth = width;
        pen.stroke();
      }
    }
    const look = { font: ink.font, paper: ink.chosen, text: ink.paper };
    if (!this.sketch || at)
      paintLabel(pen, this.hint(!!at), { x: ruler.camera.width / 2, y: 0 }, look);
  }

  private hint(isKeyed: boolean): string {
    const { name } = this.tool;
    if (!isKeyed && name === "lines") return say("Drag to draw a line");
    if (!isKeyed) return name === "walls" ? say("Drag to build a wall") : say("Drag to rub out");
    if (name === "rubber") return say("Enter rubs out");
    return this.sketch ? say("Enter twice ends it") : say("Enter sets a point");
  }

  private begin(isExact: boolean): Sketch {
    const { ruler, workbench } = this.floor;
    // The view stays as it is, or the floor would shift under the hand.
    this.holdsView ||= !ruler.camera.steered;
    ruler.camera.steered = true;
    // After a rewind the floor may show less than the project has, and none of that is to be lost.
    const before = markingsOf(workbench.project.floor);
    this.sketch = new Sketch(this.tool.name!, before, 1 / ruler.pixelsPerMetre, isExact);
    return this.sketch;
  }

  private keep(): void {
    const { lines, walls } = this.markings;
    this.sketch = undefined;
    if (areTooMany(lines) || areTooMany(walls)) {
      const most = MOST_FLOOR_POINTS;
      return showToast(
        say("The floor is full: it holds {most, number} points. Rub something out first.", {
          most,
        }),
      );
    }
    this.floor.workbench.store.edit((project) =>
      withStrokes(withStrokes(project, "lines", lines), "walls", walls),
    );
  }

  /** It begins at the device that the cursor is on, so that a line can start under a robot. */
  private get penSpot(): Spot {
    const { ruler, surface } = this.floor;
    return (this.pen ??= keptOnFloor(ruler.spotAt(ruler.camera.toScreen(surface.cursor))));
  }

  private movePen({ x, y }: Point, isFine: boolean): void {
    const { ruler } = this.floor;
    const stride = roundLength(STRIDE_PIXELS / ruler.pixelsPerMetre) / (isFine ? FINE : 1);
    this.pen = keptOnFloor([this.penSpot[0] + x * stride, this.penSpot[1] + y * stride]);
    ruler.camera.reveal(ruler.toSurface(this.pen), stride / ruler.unit);
    this.tool.told.emit(placeText(this.pen));
  }

  private pressPen(): void {
    const spot = this.penSpot;
    const sketch = this.sketch ?? this.begin(true);
    const isAgain = sketch.last !== undefined && isSameSpot(sketch.last, spot);
    if (!isAgain) sketch.reach(spot);
    const isDone = isAgain || this.tool.name === "rubber";
    if (isDone) this.keep();
    this.tool.told.emit(isDone ? say("Done") : this.hint(true));
  }
}
