// TypeScript works out operands from left to right, and C++ in any order. This finds the places
// where that could show.
import ts from "typescript";
import { isAccess, isAssignment, isConst, isStep, unwrap, walk } from "../frontend/syntax";
import { calleeOf, mathName } from "../numbers/calls";
import type { Facts } from "../numbers/facts";
import { isNumberType } from "../numbers/number-types";
import { identityOf, isObject, objectsIn } from "../numbers/shapes";
import { isFunctionNode, isGlobal, type Scope } from "../numbers/syntax";

/** The members are variables' declarations, kinds of object, and names for parts of the device. */
export interface Effects {
  readonly reads: Set<unknown>;
  readonly writes: Set<unknown>;
}

export const DEVICE = "the device";
export const SERIAL = "the serial port";

const CHANCE = "the device's chance";

function overlap(a: Set<unknown>, b: Set<unknown>): boolean {
  return [...a].some((each) => b.has(each));
}

export class EffectFinder {
  private readonly own: Map<Scope, Effects> = new Map();
  private readonly known: Map<ts.Node, Effects> = new Map();
  private readonly reached: Map<Scope | undefined, Effects> = new Map();

  constructor(private readonly facts: Facts) {}

  of(node: ts.Node): Effects {
    if (!this.known.has(node)) this.known.set(node, this.collect(node, true));
    return this.known.get(node)!;
  }

  /** Whether the order of these expressions matters. */
  clash(nodes: readonly ts.Node[]): boolean {
    if (nodes.length < 2) return false;
    const all = nodes.map((node) => this.of(node));
    return all.some(
      (a) =>
        a.writes.size > 0 &&
        all.some((b) => a !== b && (overlap(a.writes, b.reads) || overlap(a.writes, b.writes))),
    );
  }

  /** Whether working out a value could change the place that it is stored in. */
  disturbs(value: ts.Node, target: ts.Expression): boolean {
    return overlap(this.of(value).writes, new Set([this.placeOf(unwrap(target))]));
  }

  private collect(root: ts.Node, followCalls: boolean): Effects {
    const effects: Effects = { reads: new Set(), writes: new Set() };
    walk(root, (node) => {
      if ((node !== root || followCalls) && isFunctionNode(node)) return false;
      // Each link of a long sum would go through all those before it again.
      const known = followCalls && this.known.get(node);
      if (known) {
        for (const place of known.reads) effects.reads.add(place);
        for (const place of known.writes) effects.writes.add(place);
        return false;
      }
      if (ts.isCallExpression(node) || ts.isNewExpression(node))
        this.noteCall(node, effects, followCalls);
      const target = isAssignment(node) ? node.left : isStep(node) ? node.operand : undefined;
      if (target) {
        effects.writes.add(this.placeOf(unwrap(target)));
        for (const each of objectsIn(this.facts.shapeOf(target)))
          effects.writes.add(identityOf(each));
      }
      const place = this.facts.shapes.has(node) ? this.placeOf(node) : undefined;
      if (place) effects.reads.add(place);
      return true;
    });
    return effects;
  }

  private placeOf(node: ts.Node): unknown {
    if (isAccess(node)) {
      const owner = this.facts.shapes.get(node.expression);
      const isLength = owner?.kind === "list" && ts.isPropertyAccessExpression(node);
      return owner && isObject(owner) && !isLength ? identityOf(owner) : undefined;
    }
    const own = ts.isIdentifier(node) ? this.facts.ownDeclaration(node) : undefined;
    const varies = own && (ts.isParameter(own) || (ts.isVariableDeclaration(own) && !isConst(own)));
    return varies ? own : undefined;
  }

  private noteCall(
    node: ts.CallExpression | ts.NewExpression,
    into: Effects,
    follow: boolean,
  ): void {
    const api = this.facts.checked.declarationOf(node);
    if (!api) {
      const made = ts.isNewExpression(node) && this.facts.ownDeclaration(node.expression);
      const callee = calleeOf(this.facts, node);
      const scopes = made ? [made as Scope, ...(callee ? [callee] : [])] : [callee];
      for (const scope of follow ? scopes : []) add(into, this.ofCall(scope));
    } else if (ts.isCallExpression(node) && (api.kind === "function" || api.kind === "method")) {
      if (api.effect === "none" || isNumberType(api.name) || mathName(this.facts, node)) return;
      into.reads.add(DEVICE);
      if (!api.returns) into.writes.add(DEVICE);
      if (/^(console|Serial)\./.test(api.name)) into.writes.add(SERIAL);
      if (api.effect === "chance") into.writes.add(CHANCE);
      if (api.returns && !api.effect) into.writes.add(api.name);
    }
  }

  /** What a call does that its caller can see. `undefined` is any function held in a variable. */
  private ofCall(callee: Scope | undefined): Effects {
    const effects: Effects = { reads: new Set(), writes: new Set() };
    const scopes = new Set([callee]);
    for (const scope of scopes) {
      const known = this.reached.get(scope);
      if (known) {
        add(effects, known);
        continue;
      }
      for (const next of this.facts.calls.get(scope) ?? []) scopes.add(next);
      if (!scope) continue;
      if (!this.own.has(scope)) this.own.set(scope, this.collect(scope, false));
      add(effects, this.own.get(scope)!);
    }
    this.reached.set(callee, effects);
    return effects;
  }
}

/** Another call's locals are no concern of the caller's. */
function add(into: Effects, from: Effects): void {
  const isShared = (place: unknown): boolean => {
    const node = place as ts.Node;
    return !ts.isParameter(node) && (!ts.isVariableDeclaration(node) || isGlobal(node));
  };
  for (const place of from.reads) if (isShared(place)) into.reads.add(place);
  for (const place of from.writes) if (isShared(place)) into.writes.add(place);
}
