// What a person counts as one move, however many inputs it takes.
import type { Input } from "../../runtime/kernel/plan";

/** A hand that rests for longer than this has begun another drag. */
export const LONGEST_REST_MS = 2000;

/** A wanderer stands while it is carried, and a tile is lifted first. */
const BEFORE_A_DRAG: readonly string[] = ["stand", "lift"];

/** The inputs' indexes, with each `down` and its `up` as one, and each drag of one device. */
export function gesturesOf(inputs: readonly Input[]): number[][] {
  const gestures: number[][] = [];
  const held = new Map<string, number[]>();
  const carried = new Map<string, number[]>();
  inputs.forEach((input, index) => {
    const { device, action, args } = input;
    const button = [device, ...args].join(" ");
    const drag = carried.get(device);
    const isDragged = drag && carriesOn(inputs[drag[0]], inputs[drag.at(-1)!], input);
    const begun = action === "up" ? held.get(button) : isDragged ? drag : undefined;
    const gesture = begun ?? [];
    if (!begun) gestures.push(gesture);
    gesture.push(index);
    if (action === "down") held.set(button, gesture);
    else if (action === "up") held.delete(button);
    else if (action === "move" || BEFORE_A_DRAG.includes(action)) carried.set(device, gesture);
    else if (action === "wander") carried.delete(device);
  });
  return gestures;
}

function carriesOn(first: Input, last: Input, { action, time }: Input): boolean {
  if (action === "wander") return first.action === "stand" && last.action === "move";
  if (first.action === "lift") return last === first && (action === "move" || action === "drop");
  if (action !== "move") return false;
  return Math.abs(time - last.time) <= (last.action === "stand" ? 0 : LONGEST_REST_MS);
}
