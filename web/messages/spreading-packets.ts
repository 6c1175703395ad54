// Radio packets on the floor. Each sender shows a ripple. As many as the eye can follow also spread
// as a wave, which carries a dot to each device that got the packet.
import type { Message, MissReason, Reception } from "../../runtime/kernel/records";
import { fillDisc } from "../devices/small-picture";
import { paintLabel } from "../floor/labels";
import type { Box, FloorPort, Overlay } from "../floor/overlay";
import { difference, distance, sum, times } from "../surface/plane";
import type { Point } from "../widgets/point";
import type { Unsubscribe } from "../widgets/signal";
import { contentOf, isRoutine, reasonText, receptionsOf } from "./wording";

/** In real milliseconds. A wave's marks stay for a while after it has reached the last device. */
const MS = { ripple: 500, spreading: 650, wave: 1200, failedWave: 1800 } as const;

/** At one time. One wave may have more than `marks`, but is then the only one. */
const MOST = { ripples: 24, waves: 8, marks: 16, marksOfOne: 150 } as const;

/**
 * Among so few `devices` every packet is spelled out, with all who missed it. Among more, only the
 * chosen sender's are, and one that breaks a silence among up to `devicesInSilence`.
 */
const FEW = { devices: 3, devicesInSilence: 8, reasons: 2 } as const;

/** These leave no mark: the packet wasn't for them. */
const UNCONCERNED: readonly (MissReason | undefined)[] = ["other-group", "out-of-range"];

const COLOURS = { wave: "#5fe0d6", got: "#6dff9b", missed: "#ff8fa0" } as const;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

interface Wave {
  readonly message: Message;
  readonly marks: readonly Reception[];
  readonly isSpelled: boolean;
  readonly since: number;
  readonly lasts: number;
}

function strokeCircle(pen: CanvasRenderingContext2D, { x, y }: Point, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.stroke();
}

/** At the top left, clear of the name and the display. */
function perchOn({ x, y, width, height }: Box): Point {
  return { x: x - 0.42 * width, y: y - 0.27 * height };
}

function paintMark(pen: CanvasRenderingContext2D, at: Point, size: number, got: boolean): void {
  fillDisc(pen, at, size, got ? COLOURS.got : COLOURS.missed);
  if (size < 5) return;
  const strokes = got
    ? [
        [-0.45, 0.05, -0.1, 0.4],
        [-0.1, 0.4, 0.45, -0.35],
      ]
    : [
        [-0.4, -0.4, 0.4, 0.4],
        [0.4, -0.4, -0.4, 0.4],
      ];
  pen.beginPath();
  for (const [fromX, fromY, toX, toY] of strokes) {
    pen.moveTo(at.x + fromX * size, at.y + fromY * size);
    pen.lineTo(at.x + toX * size, at.y + toY * size);
  }
  pen.stroke();
}

class SpreadingPackets implements Overlay {
  readonly close: Unsubscribe;
  /** By sender. A chatty one has one at a time. */
  private readonly ripples: Map<string, number> = new Map();
  private readonly waves: Map<string, Wave> = new Map();

  constructor(private readonly floor: FloorPort) {
    const { updated, restarted } = floor.workbench.bench;
    const stops = [
      updated.on(({ messages }) => messages.forEach((message) => this.launch(message))),
      restarted.on(() => [this.ripples, this.waves].forEach((each) => each.clear())),
    ];
    this.close = (): void => stops.forEach((stop) => stop());
  }

  paintBeneath(pen: CanvasRenderingContext2D): void {
    const { floor, ripples, waves } = this;
    const now = performance.now();
    if (ripples.size + waves.size > 0) floor.repaint();
    for (const [id, since] of ripples) if (now - since > MS.ripple) ripples.delete(id);
    for (const [id, { since, lasts }] of waves) if (now - since > lasts) waves.delete(id);
    pen.strokeStyle = COLOURS.wave;
    pen.lineWidth = 2;
    for (const [id, since] of ripples) {
      const box = floor.boxOf(id);
      const share = reducedMotion.matches ? 0.4 : (now - since) / MS.ripple;
      pen.globalAlpha = 0.55 * (1 - share);
      if (box) strokeCircle(pen, box, box.width * (0.6 + 0.35 * share));
    }
    if (reducedMotion.matches) return;
    pen.lineWidth = 3;
    for (const wave of waves.values()) {
      const box = floor.boxOf(wave.message.from);
      const share = (now - wave.since) / MS.spreading;
      if (!box || share >= 1) continue;
      pen.globalAlpha = 0.8 * (1 - share ** 2);
      strokeCircle(pen, box, share * this.reachOf(wave, box));
    }
  }

  paintAbove(pen: CanvasRenderingContext2D): void {
    pen.lineCap = "round";
    pen.lineWidth = 2;
    pen.strokeStyle = this.floor.ink.paper;
    for (const wave of this.waves.values()) {
      const from = this.floor.boxOf(wave.message.from);
      const age = performance.now() - wave.since;
      pen.globalAlpha = Math.min(Math.max((wave.lasts - age) / 200, 0), 1);
      if (from) this.paintWave(pen, wave, from, reducedMotion.matches ? 1 : age / MS.spreading);
    }
  }

  private launch(message: Message): void {
    const { floor, ripples, waves } = this;
    const { from, via } = message;
    if (via !== "radio" || isRoutine(message)) return;
    const since = performance.now();
    if (!ripples.has(from) && ripples.size < MOST.ripples) ripples.set(from, since);
    floor.repaint();
    const isWanted = this.isChosen(from);
    if (waves.has(from) || (!isWanted && waves.size >= MOST.waves)) return;
    const count = floor.workbench.project.devices.length;
    const marks = receptionsOf(message)
      .filter(({ missed }) => count <= FEW.devices || !UNCONCERNED.includes(missed))
      .slice(0, MOST.marksOfOne);
    const shown = [...waves.values()].reduce((all, wave) => all + wave.marks.length, 0);
    if (shown > 0 && shown + marks.length > MOST.marks) {
      if (!isWanted) return;
      waves.clear();
    }
    const isSpelled = isWanted || count <= (waves.size === 0 ? FEW.devicesInSilence : FEW.devices);
    const lasts = isSpelled && marks.some(({ missed }) => missed) ? MS.failedWave : MS.wave;
    waves.set(from, { message, marks, isSpelled, since, lasts });
  }

  /** And no other with it. */
  private isChosen(device: string): boolean {
    const { chosenDevices } = this.floor.workbench.layout;
    return chosenDevices.size === 1 && chosenDevices.has(device);
  }

  /** In pixels. A range far beyond the last receiver would make the wave too quick to see. */
  private reachOf({ message, marks }: Wave, from: Box): number {
    const { floor } = this;
    const reached = marks.filter(({ missed }) => missed !== "out-of-range");
    const ways = reached.map(({ device }) => distance(from, floor.boxOf(device) ?? from));
    const farthest = Math.max(from.width, ...ways);
    return Math.max(farthest, Math.min(floor.rangeOf(message.from) ?? 0, 2 * farthest + 100));
  }

  /** `share` is how far it has spread, and goes on past 1. */
  private paintWave(pen: CanvasRenderingContext2D, wave: Wave, from: Box, share: number): void {
    const { floor } = this;
    const { font, paper } = floor.ink;
    const { message, marks, isSpelled } = wave;
    const radius = share * this.reachOf(wave, from);
    const size = Math.min(from.width / 8, 10);
    const misses = marks.filter(({ missed }) => missed).length;
    for (const { device, missed } of marks) {
      const to = floor.boxOf(device);
      if (!to) continue;
      const way = radius / Math.max(distance(from, to), 1);
      if (way >= 1 || share >= 1) {
        paintMark(pen, perchOn(to), size, !missed);
        if (!missed || !isSpelled || misses > FEW.reasons) continue;
        const below = { x: to.x, y: to.y + to.height / 2 + 14 };
        paintLabel(pen, reasonText(missed), below, { font, paper: COLOURS.missed, text: paper });
      } else if (!missed) {
        fillDisc(pen, sum(from, times(difference(perchOn(to), from), way)), size / 2, COLOURS.got);
      }
    }
    if (!isSpelled) return;
    const away = from.height / 2 + 14;
    const at = { x: from.x, y: from.y > away + 8 ? from.y - away : from.y + away };
    paintLabel(pen, contentOf(message), at, { font, paper: COLOURS.wave, text: paper });
  }
}

export function overlay(floor: FloorPort): Overlay {
  return new SpreadingPackets(floor);
}
