import { BEAM_SPREAD } from "../../runtime/parts/robot/view";
import type { ServoView } from "../../runtime/parts/servo/view";
import { RANGE } from "../../runtime/parts/sonar/view";
import { ROBOT_RADIUS } from "../../runtime/world/robot-models";
import { shownName } from "../../src/project/device-names";
import { fillDisc, fillRounded, SMALL } from "../devices/small-picture";
import { FIGURE, type Figure } from "../floor/figure";
import { DETAILED_WIDTH, paintLive } from "../floor/figure-painting";
import type { FloorPort } from "../floor/overlay";
import { ON_ROBOT } from "../floor/robot-figure";
import { HEADLIGHT_RADIUS, shineOf, RIM, robotStateIn, SENSOR } from "../parts/robot/look";
import { robotLooks } from "./looks";

/** In millimetres. */
const REACH = 1000 * ROBOT_RADIUS + RIM.width;
const GLOW_RADIUS = 62;
const SERVO = { x: -34, y: 16, arm: 26 } as const;
const LIGHT = { length: 130, spread: 38 } as const;

const BEAM = { fill: "#22b8d638", echo: "#12a5c4", fade: "#22b8d600", fadedMetres: 0.6 } as const;
const TAG = { height: 16, widest: 90, letters: "#14162b" } as const;
const DIMMED = 0.55;
const SIDES = [-1, 1] as const;

function enterBoard(pen: CanvasRenderingContext2D): void {
  const unit = (1000 * ON_ROBOT.metres) / SMALL.width;
  pen.rotate(Math.PI / 2);
  pen.scale(unit, unit);
}

/** Paints the robots on the floor, and the light and sound that they send out. */
export class RobotPainter {
  private readonly bodies: Map<string, HTMLCanvasElement> = new Map();
  private bodiesScale: number = 0;

  constructor(private readonly floor: FloorPort) {}

  paint(pen: CanvasRenderingContext2D, figure: Figure): void {
    const model = figure.device.robot!;
    const { headlight, build } = robotLooks[model];
    const { robot, servos = [] } = robotStateIn(figure.view, model);
    pen.save();
    this.enter(pen, figure, this.pixelsPerMm);
    if (figure.state === "off") pen.globalAlpha = DIMMED;
    pen.drawImage(this.bodyOf(figure), -REACH, -REACH, 2 * REACH, 2 * REACH);
    const { ahead, apart } = build.lineSensors;
    SIDES.forEach((side, index) => {
      const lamp = shineOf(robot?.headlights[index]) ?? SENSOR.idle;
      fillDisc(pen, { x: headlight.x, y: side * headlight.y }, HEADLIGHT_RADIUS, lamp);
      const sensor = robot?.seesLine[index] ? SENSOR.seeing : SENSOR.idle;
      fillDisc(pen, { x: 1000 * ahead, y: 500 * side * apart }, SENSOR.radius, sensor);
    });
    for (const servo of servos) paintServo(pen, servo);
    enterBoard(pen);
    pen.translate(0, -FIGURE.drop);
    paintLive(pen, figure, this.floor.figures.staging.robotWidth);
    pen.restore();
  }

  /** What falls on the floor round it. */
  paintLights(pen: CanvasRenderingContext2D, figure: Figure): void {
    const model = figure.device.robot!;
    const { headlight, glowLeds, build } = robotLooks[model];
    const { robot, sonar, glow } = robotStateIn(figure.view, model);
    pen.save();
    if (robot?.isPinging && sonar) {
      this.enter(pen, figure, this.floor.ruler.pixelsPerMetre);
      paintBeam(pen, build.sonarAhead, sonar.distance, this.floor.ruler.pixelsPerMetre);
    }
    this.enter(pen, figure, this.pixelsPerMm);
    glowLeds.forEach(({ x, y }, index) => {
      const rays = pen.createRadialGradient(x, y, GLOW_RADIUS / 4, x, y, GLOW_RADIUS);
      if (shine(pen, rays, glow?.pixels[index])) {
        pen.fillRect(x - GLOW_RADIUS, y - GLOW_RADIUS, 2 * GLOW_RADIUS, 2 * GLOW_RADIUS);
      }
    });
    SIDES.forEach((side, index) => {
      const [x, y] = [headlight.x, side * headlight.y];
      const rays = pen.createLinearGradient(x, 0, x + LIGHT.length, 0);
      if (!shine(pen, rays, robot?.headlights[index])) return;
      pen.beginPath();
      pen.moveTo(x - HEADLIGHT_RADIUS, y);
      for (const edge of SIDES) pen.lineTo(x + LIGHT.length, y + edge * LIGHT.spread);
      pen.fill();
    });
    pen.restore();
  }

  /** It stays upright, and behind the robot, where it hides no light. */
  paintName(pen: CanvasRenderingContext2D, { at, heading, device, colour }: Figure): void {
    const { robotWidth } = this.floor.figures.staging;
    if (robotWidth < DETAILED_WIDTH) return;
    const name = shownName(device);
    pen.font = `800 12px ${this.floor.ink.font}`;
    const width = Math.min(pen.measureText(name).width, TAG.widest) + 10;
    const radians = (heading * Math.PI) / 180;
    const x = at.x - (Math.cos(radians) * (robotWidth + width)) / 2;
    const top = at.y - (Math.sin(radians) * (robotWidth + TAG.height)) / 2 - TAG.height / 2;
    fillRounded(pen, [x - width / 2, top, width, TAG.height], TAG.height / 2, colour);
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    pen.fillStyle = TAG.letters;
    pen.fillText(name, x, top + TAG.height / 2 + 1, TAG.widest);
  }

  private get pixelsPerMm(): number {
    return this.floor.figures.staging.robotWidth / (2000 * ROBOT_RADIUS);
  }

  private enter(pen: CanvasRenderingContext2D, { at, heading }: Figure, scale: number): void {
    const ratio = devicePixelRatio;
    pen.setTransform(scale * ratio, 0, 0, scale * ratio, at.x * ratio, at.y * ratio);
    pen.rotate((heading * Math.PI) / 180);
  }

  /** With its board. It is twice as fine as the screen, so that it stays sharp at any angle. */
  private bodyOf({ device, kind, picture }: Figure): HTMLCanvasElement {
    const scale = 2 * this.pixelsPerMm * devicePixelRatio;
    if (scale !== this.bodiesScale) this.bodies.clear();
    this.bodiesScale = scale;
    const key = `${device.robot} ${kind}`;
    const known = this.bodies.get(key);
    if (known) return known;
    const canvas = document.createElement("canvas");
    const middle = Math.ceil(REACH * scale);
    canvas.width = canvas.height = 2 * middle;
    const pen = canvas.getContext("2d")!;
    pen.setTransform(middle / REACH, 0, 0, middle / REACH, middle, middle);
    const { body } = robotLooks[device.robot!];
    pen.strokeStyle = RIM.colour;
    pen.lineWidth = RIM.width;
    pen.lineJoin = "round";
    for (const [path] of body) pen.stroke(new Path2D(path));
    for (const [path, colour] of body) {
      pen.fillStyle = colour;
      pen.fill(new Path2D(path));
    }
    enterBoard(pen);
    picture.paintBody(pen);
    this.bodies.set(key, canvas);
    return canvas;
  }
}

/** At its tail, with the first on the left. At 90° its arm points straight back. */
function paintServo(pen: CanvasRenderingContext2D, { pin, angle }: ServoView): void {
  pen.save();
  pen.translate(SERVO.x, pin === "S1" ? -SERVO.y : SERVO.y);
  fillRounded(pen, [-7, -7, 14, 14], 2, "#2b7de0");
  pen.rotate(((90 + angle) * Math.PI) / 180);
  fillRounded(pen, [-4.5, -4.5, SERVO.arm + 2, 9], 4.5, TAG.letters);
  fillRounded(pen, [-3.5, -3.5, SERVO.arm, 7], 3.5, "#ffffff");
  pen.restore();
}

/** Has the pen fade from a light's colour to nothing. Says whether the light is on. */
function shine(
  pen: CanvasRenderingContext2D,
  rays: CanvasGradient,
  colour: readonly number[] | undefined,
): boolean {
  const near = shineOf(colour, 0.6);
  if (!near) return false;
  rays.addColorStop(0, near);
  rays.addColorStop(1, shineOf(colour, 0)!);
  pen.fillStyle = rays;
  return true;
}

/** The pen is in metres. A beam that meets nothing fades away. */
function paintBeam(
  pen: CanvasRenderingContext2D,
  from: number,
  centimetres: number | null,
  pixelsPerMetre: number,
): void {
  const metres =
    centimetres === null ? BEAM.fadedMetres : Math.min(centimetres, RANGE.farthest) / 100;
  const angle = Math.atan(BEAM_SPREAD);
  const rays = pen.createLinearGradient(from, 0, from + metres, 0);
  rays.addColorStop(0, BEAM.fill);
  rays.addColorStop(1, centimetres === null ? BEAM.fade : BEAM.fill);
  pen.beginPath();
  pen.arc(from, 0, metres, -angle, angle);
  pen.strokeStyle = BEAM.echo;
  pen.lineWidth = 3 / pixelsPerMetre;
  if (centimetres !== null) pen.stroke();
  pen.lineTo(from, 0);
  pen.fillStyle = rays;
  pen.fill();
}
