// Lays a whole program out for a reader, and finds the size at which it fits the view.
import type * as Blockly from "blockly/core";
import { placeAsPage } from "../base/placing";
import { shaped } from "../base/shaped-block";
import { byTextOrder } from "../catalogue/stored";
import { roleOf, ROLES } from "../catalogue/story";

export const USUAL_SCALE = 0.8;
/** Smaller words can't be read, so a block that needs less is cut off instead. */
const LEAST_SCALE = 0.5;

/** In pixels of the screen. */
export interface Room {
  readonly width: number;
  readonly height: number;
}

type Stack = Blockly.BlockSvg;

const sizeOf = (stack: Stack): Room => stack.getHeightWidth();

/** The scale at which a length fits, unless that is too small to read. */
function scaleToFit(length: number, room: number): number | undefined {
  // In whole per cent, which Blockly gives back unchanged.
  const scale = Math.min(USUAL_SCALE, Math.floor((100 * room) / length) / 100);
  return scale >= LEAST_SCALE ? scale : undefined;
}

/** For stacks that stay where they are: one that shows all `width`, or else each stack's own. */
export function scaleFor(stacks: readonly Stack[], width: number, room: Room): number {
  const fits = stacks.map((each) => scaleToFit(sizeOf(each).width, room.width) ?? USUAL_SCALE);
  return scaleToFit(width, room.width) ?? fits.reduce((a, b) => Math.min(a, b), USUAL_SCALE);
}

/** Events, set-up, functions and enums, each in the order of the text. Last, what doesn't run. */
function sectionsOf(stacks: readonly Stack[]): Stack[][] {
  const sections = [...ROLES, "parked"].map((): Stack[] => []);
  for (const stack of stacks.toSorted((a, b) => byTextOrder(shaped(a).state, shaped(b).state))) {
    const runs = shaped(stack).layout.shape === "hat" && stack.isEnabled();
    sections[runs ? ROLES.indexOf(roleOf(stack.type)) : ROLES.length].push(stack);
  }
  return sections;
}

/** The first event that can be seen whole, or else the shortest. */
function openerAmong(events: readonly Stack[], height: number): Stack | undefined {
  return (
    events.find((each) => sizeOf(each).height <= height) ??
    events.toSorted((a, b) => sizeOf(a).height - sizeOf(b).height).at(0)
  );
}

/** Returns the scale that the layout is made for. */
export function arrange(stacks: readonly Stack[], room: Room): number {
  const [events, setUp, ...rest] = sectionsOf(stacks);
  // A long line of code in a function is not worth making all the rest small, if it still won't fit.
  const fit = (stack: Stack): number =>
    scaleToFit(sizeOf(stack).width, room.width) ??
    (events.includes(stack) ? LEAST_SCALE : USUAL_SCALE);
  const acrossScale = stacks.reduce((least, each) => Math.min(least, fit(each)), USUAL_SCALE);
  const opener = openerAmong(events, room.height / acrossScale);
  const downScale = opener && scaleToFit(sizeOf(opener).height, room.height);
  const scale = Math.min(acrossScale, downScale ?? USUAL_SCALE);
  const story = opener ? [opener, ...events.filter((each) => each !== opener)] : [];
  // Until an event does something, as in a new program, the set-up is all that there is to read.
  const isNew =
    events.every(isEmpty) && setUp.every((each) => sizeOf(each).height * scale < room.height / 2);
  const sections = isNew ? [[...setUp, ...story], ...rest] : [story, setUp, ...rest];
  placeAsPage(sections, room.width / scale);
  return scale;
}

function isEmpty(stack: Stack): boolean {
  return !stack.getInputTargetBlock("DO");
}
