// Where a run's inputs leave its devices, worked out without running it.
import { sixths, type Cell } from "./grid";

export interface Position {
  readonly cell: Cell;
  /** Sixths of a turn clockwise, 0 to 5. */
  readonly turn: number;
  /** Things in the hand touch each other, and none of those on the table. */
  readonly lifted: boolean;
}

/** What a plan says of where a thing starts. */
export interface Placed {
  readonly id: string;
  readonly at?: Cell;
  readonly turn?: number;
}

/** An input, whenever it happens. */
export interface Act {
  readonly device: string;
  readonly action: string;
  readonly args: readonly string[];
}

/** What a hand does with a device, rather than to its program. */
export const HANDLING: readonly string[] = ["lift", "move", "turn"];

export function firstPosition({ at = [0, 0], turn = 0 }: Placed): Position {
  return { cell: at, turn: sixths(turn), lifted: false };
}

/** For an action of `HANDLING`. */
export function handled(position: Position, action: string, args: readonly string[]): Position {
  const numbers = args.map(Number);
  if (action === "lift") return { ...position, lifted: true };
  if (action === "turn") return { ...position, turn: sixths(numbers.at(0) ?? position.turn + 1) };
  return { ...position, cell: [numbers[0], numbers[1]] satisfies Cell, lifted: false };
}

/** By id, for these devices alone. One that is never handled stays where `firstPosition` has it. */
export function positionsAfter(
  devices: readonly Placed[],
  inputs: readonly Act[],
): Map<string, Position> {
  const positions = new Map(devices.map((device) => [device.id, firstPosition(device)]));
  for (const { device, action, args } of inputs) {
    const position = positions.get(device);
    if (position && HANDLING.includes(action))
      positions.set(device, handled(position, action, args));
  }
  return positions;
}
