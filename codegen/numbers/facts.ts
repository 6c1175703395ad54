import ts from "typescript";
import type { CheckedProgram } from "../frontend/check";
import { unwrap } from "../frontend/syntax";
import { typeOfLiteral, type NumberType } from "./number-types";
import { Refusal, refuse } from "./refusals";
import { unify, type ListShape, type NumberShape, type Shape } from "./shapes";
import { isInlineFunction, scopeOf, type Scope } from "./syntax";
import { Term, type Operation } from "./terms";

/** An object, and where something is done with it. */
export interface ObjectUse {
  readonly shape: Shape;
  readonly node: ts.Node;
  /** Absent if it lasts as long as the program. */
  readonly scope?: Scope;
}

/** What the analysis has found out about a program for a C++ device. */
export class Facts {
  readonly refusals: Map<ts.Node, Refusal> = new Map();
  readonly terms: Term[] = [];
  /** Of each expression and each declaration. */
  readonly shapes: Map<ts.Node, Shape> = new Map();
  /** What a number is turned into by the code around it. */
  readonly targets: Map<ts.Node, Term | "text"> = new Map();
  /** What `Serial.print` is given. A float shows its decimals there. */
  readonly serialValues: Set<ts.Node> = new Set();
  /** The top level's variables that code can use before they have their first value. */
  readonly early: Set<ts.Node> = new Set();
  /** The arithmetic inside `x += y` and `x++`. */
  readonly updates: Map<ts.Node, Term> = new Map();
  /** The variables that name an object which lives somewhere else. */
  readonly aliases: Set<ts.Node> = new Set();
  /** The objects that have a second name, and those that are overwritten whole. */
  readonly borrowed: ObjectUse[] = [];
  readonly replaced: ObjectUse[] = [];
  /** What each scope calls. `undefined` stands for a function that is held in a variable. */
  readonly calls: Map<Scope | undefined, Set<Scope | undefined>> = new Map();
  /** Work that waits until the top level is done, such as the bodies of functions. */
  readonly waiting: (() => void)[] = [];
  /** The records whose fields are being read. */
  readonly unfinished: Set<ts.Node> = new Set();

  constructor(readonly checked: CheckedProgram) {}

  /** Notes a refusal, so that the analysis can go on with the next statement. */
  attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!this.refusals.has(error.node)) this.refusals.set(error.node, error);
    }
  }

  term(operation: Operation, inputs: Term[] = [], declared?: NumberType): Term {
    const term = new Term(operation, inputs, declared);
    this.terms.push(term);
    return term;
  }

  number(operation: Operation, inputs?: Term[], declared?: NumberType): NumberShape {
    return { kind: "number", term: this.term(operation, inputs, declared) };
  }

  literal(value: number, type: NumberType = typeOfLiteral(value)): NumberShape {
    const shape = this.number("literal", [], type);
    shape.term.value = value;
    return shape;
  }

  list(element: Shape, length?: number): ListShape {
    const term = this.term("store", length === undefined ? [] : [this.literal(length).term]);
    term.value = length;
    return { kind: "list", element, length: term };
  }

  shapeOf(node: ts.Node): Shape {
    return this.shapes.get(node)!;
  }

  isPinName({ constant }: Term): boolean {
    return !!constant && this.checked.kind.pinNames?.numberOf(constant.name) !== undefined;
  }

  termOf(node: ts.Node): Term | undefined {
    const shape = this.shapes.get(node);
    return shape?.kind === "number" ? shape.term : undefined;
  }

  /** The program's own declaration of a name. */
  ownDeclaration(node: ts.Node): ts.Declaration | undefined {
    const { checker, file } = this.checked;
    const symbol = ts.isShorthandPropertyAssignment(node.parent)
      ? checker.getShorthandAssignmentValueSymbol(node.parent)
      : checker.getSymbolAtLocation(node);
    const declaration = symbol?.valueDeclaration ?? symbol?.declarations?.[0];
    return declaration?.getSourceFile() === file ? declaration : undefined;
  }

  noteCall(from: ts.Node | undefined, to: Scope | undefined): void {
    const caller = from && scopeOf(from);
    this.calls.set(caller, (this.calls.get(caller) ?? new Set()).add(to));
  }

  /** These scopes, and all that can run while one of them is running. */
  reachedFrom(scopes: readonly (Scope | undefined)[]): Set<Scope | undefined> {
    const reached = new Set(scopes);
    for (const scope of reached)
      for (const callee of this.calls.get(scope) ?? []) reached.add(callee);
    return reached;
  }

  /** An expression's value goes into a variable, a field, a parameter or a result. */
  store(node: ts.Expression, into: Shape): void {
    const from = this.shapeOf(node);
    if (from.kind === "number" && into.kind === "number") {
      into.term.root.inputs.push(from.term);
      this.targets.set(node, into.term);
      return;
    }
    if (from.kind === "function" && into.kind === "function" && isInlineFunction(unwrap(node))) {
      // A function that is written in place may ignore parameters, and its result may be ignored.
      from.params.push(...into.params.slice(from.params.length));
      if (into.result.kind === "void") from.result = into.result;
    }
    const mismatch = unify(into, from);
    if (mismatch) refuse(node, mismatch);
  }

  /** Like `store`, but a parameter takes lists of any length. */
  pass(node: ts.Expression, param: Shape): void {
    const from = this.shapeOf(node);
    if (from.kind !== "list" || param.kind !== "list") return this.store(node, param);
    param.length.root.inputs.push(from.length);
    this.store(node, { ...param, length: from.length });
  }
}
