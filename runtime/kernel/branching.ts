// Playing on differently after a rewind.
import type { Input } from "./plan";

/** Actions that begin something, each with the action that ends it. */
const ENDINGS: ReadonlyMap<string, string> = new Map([
  ["down", "up"],
  ["lift", "move"],
]);

function keyOf({ device, args }: Input, ending: string): string {
  return JSON.stringify([device, ending, ending === "up" ? args : []]);
}

/**
 * Those of the future's inputs that end something the past began. They outlive the rest of the
 * future, or a rewind into the middle of a press would leave its button down for ever.
 */
export function looseEnds(past: readonly Input[], future: readonly Input[]): Input[] {
  const open = new Set<string>();
  for (const input of past) {
    const ending = ENDINGS.get(input.action);
    if (ending) open.add(keyOf(input, ending));
    else open.delete(keyOf(input, input.action));
  }
  return future.filter((input) => open.delete(keyOf(input, input.action)));
}
