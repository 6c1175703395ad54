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

/**
 * The highest free place for a box, from `origin` and within `width`. It is never above the box
 * before it, so that a program reads like a page.
 */
function freePlace(box: Box, others: readonly Box[], origin: Box, before?: Box): Box {
  const lefts = new Set(others.map((other) => other.x + other.width + STACK_GAP));
  const fitting = [...lefts].filter(
    (x) => x >= origin.x && x + box.width <= origin.x + origin.width,
  );
  const y = before?.y ?? origin.y;
  const nearby = others.filter((other) => other.y + other.height + STACK_GAP > y);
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
  stack.moveBy(mirroredX(Math.round(to.x - from.x), stack.workspace), Math.round(to.y - from.y));
}

function place(stacks: readonly Blockly.BlockSvg[], fixed: readonly Box[], origin: Box): void {
  const taken = [...fixed];
  let before: Box | undefined;
  for (const stack of stacks) {
    before = freePlace(boxOf(stack), taken, origin, before);
    moveTo(stack, before);
    taken.push(before);
  }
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
