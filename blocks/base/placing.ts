// Where stacks go when nobody has put them anywhere.
import type * as Blockly from "blockly/core";
import { mirrored, mirroredX, viewOf } from "./direction";

interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

const STACK_GAP = 32;
/** More stacks than this are not in the first view anyway. */
const MOST_FILLING = 12;

function overlap(a: Box, b: Box, gap: number = 0): boolean {
  const apart = (start: number, size: number, other: number): boolean =>
    start + size + gap <= other;
  return !(
    apart(a.x, a.width, b.x) ||
    apart(b.x, b.width, a.x) ||
    apart(a.y, a.height, b.y) ||
    apart(b.y, b.height, a.y)
  );
}

/** Slides a box straight down until it is clear of the others. */
function dropClear(box: Box, others: readonly Box[]): Box {
  let { y } = box;
  for (const other of others.toSorted((a, b) => a.y - b.y)) {
    if (overlap({ ...box, y }, other, STACK_GAP)) y = other.y + other.height + STACK_GAP;
  }
  return { ...box, y };
}

/** The highest free place for a box, from `origin` and within its width, and not above `y`. */
function freePlace(box: Box, others: readonly Box[], origin: Box, y: number): Box {
  const nearby = others.filter((other) => other.y + other.height + STACK_GAP > y);
  const lefts = new Set(nearby.flatMap(({ x, width }) => [x, x + width + STACK_GAP]));
  const fitting = [...lefts].filter(
    (x) => x >= origin.x && x + box.width <= origin.x + origin.width,
  );
  return [origin.x, ...fitting]
    .map((x) => dropClear({ ...box, x, y }, nearby))
    .reduce((best, next) =>
      next.y < best.y || (next.y === best.y && next.x < best.x) ? next : best,
    );
}

function boxOf(stack: Blockly.BlockSvg): Box {
  const bounds = mirrored(stack.getBoundingRectangle(), stack.workspace);
  return { x: bounds.left, y: bounds.top, width: bounds.getWidth(), height: bounds.getHeight() };
}

function moveTo(stack: Blockly.BlockSvg, to: Box): void {
  const from = boxOf(stack);
  const [x, y] = [Math.round(to.x) - from.x, Math.round(to.y) - from.y];
  stack.moveBy(mirroredX(x, stack.workspace), y);
}

/** None lies above the one before it, so that they read like a page. The first `filling` may. */
function place(
  stacks: readonly Blockly.BlockSvg[],
  fixed: readonly Box[],
  origin: Box,
  filling: number = 0,
): void {
  const taken = [...fixed];
  let lowest = origin.y;
  stacks.forEach((stack, i) => {
    const box = freePlace(boxOf(stack), taken, origin, i < filling ? origin.y : lowest);
    moveTo(stack, box);
    taken.push(box);
    lowest = Math.max(lowest, box.y);
  });
}

/** Lays all stacks out within `width`. Those of the first section fill gaps, to be seen at once. */
export function placeAsPage(sections: readonly Blockly.BlockSvg[][], width: number): void {
  const filling = Math.min(sections[0].length, MOST_FILLING);
  place(sections.flat(), [], { x: 0, y: 0, width, height: 0 }, filling);
}

function boxesBeside(stacks: readonly Blockly.BlockSvg[], workspace: Blockly.WorkspaceSvg): Box[] {
  const own = new Set(stacks);
  return workspace.getTopBlocks(false).flatMap((other) => (own.has(other) ? [] : boxOf(other)));
}

/** Lays stacks out in their order, from the top left of the others and within `width`. */
export function placeStacks(stacks: readonly Blockly.BlockSvg[], width: number): void {
  if (stacks.length === 0) return;
  const fixed = boxesBeside(stacks, stacks[0].workspace);
  const least = (axis: "x" | "y"): number =>
    fixed.reduce((min, box) => Math.min(min, box[axis]), fixed.at(0)?.[axis] ?? 0);
  place(stacks, fixed, { x: least("x"), y: least("y"), width: width - STACK_GAP, height: 0 });
}

export function placeInView(stacks: readonly Blockly.BlockSvg[]): void {
  if (stacks.length === 0) return;
  const { workspace } = stacks[0];
  const { left, top, right } = viewOf(workspace);
  const width = right - left;
  const origin = { x: left + STACK_GAP, y: top + STACK_GAP, width: width - STACK_GAP, height: 0 };
  place(stacks, boxesBeside(stacks, workspace), origin);
}

/** A stack that has grown pushes those that it now covers downwards. Returns whether any did. */
export function separateStacks(stacks: readonly Blockly.BlockSvg[]): boolean {
  const settled: Box[] = [];
  const boxed = stacks.map((stack) => ({ stack, box: boxOf(stack) }));
  for (const { stack, box } of boxed.sort((a, b) => a.box.y - b.box.y || a.box.x - b.box.x)) {
    const clear = settled.some((other) => overlap(box, other)) ? dropClear(box, settled) : box;
    if (clear !== box) moveTo(stack, clear);
    settled.push(clear);
  }
  return boxed.some(({ box }, i) => box !== settled[i]);
}
