// Playing on differently after a rewind.
import type { Input } from "./plan";

function buttonOf({ device, args }: Input): string {
  return JSON.stringify([device, args]);
}

/**
 * Those of the future's inputs that let go of a button which the past pressed. They outlive the rest
 * of the future, or a rewind into the middle of a press would leave its button down for ever.
 */
export function owedReleases(past: readonly Input[], future: readonly Input[]): Input[] {
  const held = new Set<string>();
  for (const input of past) {
    if (input.action === "down") held.add(buttonOf(input));
    else if (input.action === "up") held.delete(buttonOf(input));
  }
  return future.filter((input) => input.action === "up" && held.delete(buttonOf(input)));
}
