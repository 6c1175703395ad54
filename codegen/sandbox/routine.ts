// One function of the sandbox's code, and the question whether it has to be a generator.
import type ts from "typescript";

/** A plain function can't be interrupted, so it may set off no more calls than this. */
export const PLAIN_CALLS = 250;

/** Takes a step in a generator, and gives way if the slice is used up. */
export const STEP = "if (--S.fuel < 0) yield;\n";

export class Routine {
  /** It pauses or loops, or calls something unknown. `settle` adds what follows from its calls. */
  suspends: boolean = false;
  /** One entry a call: all the functions that the call may reach. */
  readonly calls: (readonly Routine[])[] = [];
  /** How often the code that is being written runs in one call, in loops of a fixed length. */
  repeats: number = 1;
  /** All the turns of such loops. */
  turns: number = 0;
  /** The variables of enclosing functions that it uses, or that functions inside it use. */
  readonly captures: Set<Variable> = new Set();
  /** How many of its variables can hold more than a number. */
  slots: number = 0;
  /** The running statement's values that no variable holds. Each gets a slot if a call follows it. */
  unnamedValues: { slot?: number }[] = [];
  /** Whether the running statement has a call so far. */
  waits: boolean = false;
  /** Temporaries live for one statement. */
  temporaries: number = 0;
  mostTemporaries: number = 0;

  constructor(
    readonly id: number,
    readonly node: ts.Node,
  ) {}

  /** The list in which the memory limit finds its variables. */
  get frame(): string {
    return `f${this.id}`;
  }
}

export interface Variable {
  readonly code: string;
  /** Absent for one of the top level or of a namespace. */
  readonly owner?: Routine;
  /** Its place in its owner's frame, if it can hold more than a number. */
  readonly slot?: number;
  captured: boolean;
}

/** For each routine, those that call it, once each. */
function callersIn(routines: readonly Routine[]): Map<Routine, Routine[]> {
  const callers = new Map(routines.map((routine): [Routine, Routine[]] => [routine, []]));
  for (const caller of routines)
    for (const callee of new Set(caller.calls.flat())) callers.get(callee)!.push(caller);
  return callers;
}

/** Marks each routine that can reach a pause, a loop or itself. */
export function settle(routines: readonly Routine[]): void {
  const costs = new Map<Routine, number>();
  const callers = callersIn(routines);
  const unknown = new Map(routines.map((each) => [each, new Set(each.calls.flat()).size]));
  // From the leaves up. What is never reached is in a circle of calls, or leads to one.
  const known = routines.filter((routine) => unknown.get(routine) === 0);
  for (const routine of known) {
    const dearest = (callees: readonly Routine[]): number =>
      callees.reduce((most, callee) => Math.max(most, costs.get(callee)!), 0);
    const cost = routine.calls.reduce((sum, callees) => sum + dearest(callees), 1 + routine.turns);
    costs.set(routine, routine.suspends ? Infinity : cost);
    for (const caller of callers.get(routine)!) {
      unknown.set(caller, unknown.get(caller)! - 1);
      if (unknown.get(caller) === 0) known.push(caller);
    }
  }
  for (const routine of routines) routine.suspends = (costs.get(routine) ?? Infinity) > PLAIN_CALLS;
}
