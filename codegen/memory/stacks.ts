// How much of one target's stack a program's calls take.
import type ts from "typescript";
import { limits } from "../../runtime/limits";
import type { Target } from "../../runtime/memory-budget";
import type { Place } from "../../runtime/problem";
import { placeOf } from "../frontend/syntax";
import { circlesOf, type Call, type CallGraph, type Routine } from "./call-graph";

/** A variable, and the bytes that it takes. */
export interface Holder {
  readonly node: ts.VariableDeclaration;
  readonly bytes: number;
}

/** What a routine or the top level's variables take, and which variable takes most of that. */
export interface Load {
  readonly bytes: number;
  readonly largest?: Holder;
}

/** What a program takes on one target, as far as its source shows. */
export interface Sizes {
  /** What is there for as long as the program runs. */
  readonly fixed: Load;
  /** What one call of a routine takes, while it makes one of these calls. */
  frame(routine: Routine, calls: readonly Call[]): Load;
}

export const NO_LOAD: Load = { bytes: 0 };

export function together(a: Load, b: Load): Load {
  const largest = (b.largest?.bytes ?? 0) > (a.largest?.bytes ?? 0) ? b.largest : a.largest;
  return { bytes: a.bytes + b.bytes, largest };
}

export function heavier(a: Load, b: Load): Load {
  return b.bytes > a.bytes ? b : a;
}

interface RecursionLimit {
  readonly place: Place;
  readonly callsBefore: number;
  readonly depth: number;
}

/** The calls that lead to a routine, at their most. */
interface Way {
  readonly load: Load;
  readonly calls: number;
}

const NO_WAY: Way = { load: NO_LOAD, calls: 0 };

export class Stacks {
  /** The heaviest chain of calls, going round no recursion. */
  deepest: Load = NO_LOAD;
  readonly recursions: RecursionLimit[] = [];
  /** For each routine that is a part of one of the `recursions`, its index. */
  readonly recursionOf: Map<Routine, number> = new Map();

  constructor(
    readonly graph: CallGraph,
    readonly target: Target,
    readonly sizes: Sizes,
  ) {
    const ways = new Map<Routine, Way>();
    for (const circle of circlesOf(graph)) {
      const way = circle.map((routine) => ways.get(routine) ?? NO_WAY).reduce(longer);
      this.noteRecursion(circle, way);
      for (const routine of circle) {
        const calls = graph.get(routine)!;
        const load = together(way.load, sizes.frame(routine, calls));
        this.deepest = heavier(this.deepest, load);
        for (const { callee } of calls)
          ways.set(callee, longer(ways.get(callee) ?? NO_WAY, { load, calls: way.calls + 1 }));
      }
    }
  }

  private noteRecursion(circle: readonly Routine[], way: Way): void {
    const members = new Set(circle);
    const rounds = circle.map((routine) =>
      this.graph.get(routine)!.filter(({ callee }) => members.has(callee)),
    );
    if (rounds[0].length === 0) return;
    const frames = circle.map((routine, i) => this.sizes.frame(routine, rounds[i]).bytes);
    const perCall = frames.reduce((sum, bytes) => sum + bytes) / circle.length;
    const { room, stack = room - this.sizes.fixed.bytes } = this.target;
    const depth = perCall > 0 ? Math.floor((stack - way.load.bytes) / perCall) : Infinity;
    const [first] = rounds.flat().sort((a, b) => a.node.pos - b.node.pos);
    for (const routine of circle) this.recursionOf.set(routine, this.recursions.length);
    this.recursions.push({
      place: placeOf(first.node),
      callsBefore: way.calls,
      depth: Math.max(1, Math.min(depth, limits.callDepth)),
    });
  }
}

function longer(a: Way, b: Way): Way {
  return { load: heavier(a.load, b.load), calls: Math.max(a.calls, b.calls) };
}
