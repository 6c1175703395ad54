import type {
  Declaration,
  EnumDeclaration,
  FunctionDeclaration,
  Param,
} from "../../../api/declaration";
import { declarersFor, enumeration, optional, param } from "../../../api/declare";
import { words, type Words } from "../../../words";
import type { Board } from "../board";

export type BoardApi = readonly Declaration<Board>[];
export type BoardCall = FunctionDeclaration<Board>;

export const { fn, method, construct, constant, property } = declarersFor<Board>();

export const MORE = { listing: "more" } as const;
export const UNLISTED = { listing: "hidden" } as const;
export const EVENT = { event: true } as const;

/** A number with no starter, for calls that have no block of their own. */
export const number = (name: string): Param => param(name, "number");
export const maybe = (name: string, type: string = "number"): Param => optional(param(name, type));

/** A last argument that may be left out. */
export type Optional = [given?: number];

/** MakeCode fills in only what is left out. An `undefined` that is passed reaches the firmware as 0. */
export function givenOr(fallback: number, rest: Optional): number {
  return rest.length === 0 ? fallback : (rest[0] ?? 0);
}

/** The same call under a name that older programs, or MakeCode's own library, use. */
export function alsoNamed(name: string, call: BoardCall): BoardCall {
  return { ...call, name, hidden: true, block: call.block && { ...call.block, ...UNLISTED } };
}

/** An enum whose members are shown by their names. */
export function plainEnum(
  name: string,
  help: Words,
  values: Readonly<Record<string, number>>,
): EnumDeclaration {
  return enumeration(
    name,
    help,
    Object.entries(values).map(([key, value]) => ({ name: key, value })),
  );
}

/** MakeCode's blocks wrap some values in a call that only hands them on. */
export function passThrough(name: string, value: Param, returns: string = "number"): BoardCall {
  return fn(name, {
    help: words("Gives back the value that it is given."),
    hidden: true,
    params: [value],
    returns,
    isFixed: true,
    run: (_, given: unknown) => given,
  });
}

export function sayNotSimulated(board: Board, name: string): void {
  board.warn(
    "not simulated",
    words("{name} works only on a real board. Here it has no effect.", { name }),
  );
}

/** A call that needs hardware which the bench lacks. It says so, and then does what `run` does. */
export function unsimulated(name: string, details: Omit<BoardCall, "kind" | "name">): BoardCall {
  return fn(name, {
    ...details,
    run: (board, ...args) => {
      sayNotSimulated(board, name);
      return details.run?.(board, ...args);
    },
  });
}
