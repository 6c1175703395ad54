// The RAM that a sketch's variables and calls take. A sketch has no heap, so the source shows all.
import ts from "typescript";
import type { Target } from "../../runtime/memory-budget";
import { chipFor } from "../devices/chips";
import type { CheckedProgram } from "../frontend/check";
import { isConst, unwrap, walk } from "../frontend/syntax";
import { analyse } from "../numbers/analyse";
import type { Facts } from "../numbers/facts";
import { bitsOf } from "../numbers/number-types";
import { isObject, rootRecord, type Shape } from "../numbers/shapes";
import { isGlobal } from "../numbers/syntax";
import { TermRanges } from "../numbers/term-ranges";
import type { Processor } from "../targets/chip";
import { walkOwn, type Call, type Routine } from "./call-graph";
import { heavier, NO_LOAD, together, type Load, type Sizes } from "./stacks";
import { waitingOperands } from "./syntax";
import { isTailCall } from "./tail-calls";

const NATIVE_BYTES: Readonly<Partial<Record<string, number>>> = { Timer: 4, Color: 2 };
const PRINTERS = ["console", "Serial"];

const knownRanges = new WeakMap<Facts, TermRanges>();

export class SketchSizes implements Sizes {
  readonly fixed: Load;
  private readonly facts: Facts;
  private readonly ranges: TermRanges;
  private readonly processor: Processor;

  constructor(checked: CheckedProgram, target: Target) {
    const facts = (this.facts = analyse(checked));
    this.ranges = knownRanges.get(facts) ?? new TermRanges(facts.terms, () => undefined);
    knownRanges.set(facts, this.ranges);
    this.processor = chipFor(checked.kind, target.id).processor;
    this.fixed = this.data();
  }

  frame(routine: Routine, calls: readonly Call[]): Load {
    const { pointer, spare, frame } = this.processor;
    const objects = this.objectsIn(routine);
    const waited = calls.filter(({ node }) => objects.bytes > 0 || !isTailCall(this.facts, node));
    if (calls.length > 0 && waited.length === 0) return NO_LOAD;
    const kept = this.keptOver(routine, waited) + (objects.bytes > 0 ? pointer : 0);
    const bytes = pointer + kept + (kept > pointer ? spare : 0) + objects.bytes;
    return { ...objects, bytes: Math.ceil(bytes / frame) * frame };
  }

  private sizeOf(shape: Shape): number {
    switch (shape.kind) {
      case "number":
        return bitsOf(this.ranges.storage(shape.term)) / 8;
      case "list":
        return this.ranges.of(shape.length).max * this.sizeOf(shape.element);
      case "record":
        return [...rootRecord(shape).fields.values()].reduce(
          (sum, each) => sum + this.sizeOf(each),
          0,
        );
      case "native":
        return NATIVE_BYTES[shape.name] ?? 1;
      case "text":
      case "function":
        return this.processor.pointer;
      default:
        return 1;
    }
  }

  private ownsObject(node: ts.Node): node is ts.VariableDeclaration {
    const shape = ts.isVariableDeclaration(node) && node.initializer && this.facts.shapes.get(node);
    return !!shape && isObject(shape) && !this.facts.aliases.has(node);
  }

  /** Of a variable or a value. An object that lives elsewhere takes a pointer. */
  private bytesOf(node: ts.Node): number {
    const shape = this.facts.shapes.get(node);
    if (!shape) return 0;
    return isObject(shape) && !this.ownsObject(node) ? this.processor.pointer : this.sizeOf(shape);
  }

  private loadOf(node: ts.VariableDeclaration): Load {
    const bytes = this.bytesOf(node);
    return { bytes, largest: { node, bytes } };
  }

  /** The globals, the first values of local lists, the texts and the serial port. */
  private data(): Load {
    const { checked, shapes } = this.facts;
    const variables: ts.VariableDeclaration[] = [];
    const used = new Set<string>();
    const texts = new Set<string>();
    let serial = 0;
    walk(checked.file, (node) => {
      if (ts.isVariableDeclaration(node)) variables.push(node);
      else if (ts.isIdentifier(node) && !isNameOfVariable(node)) used.add(node.text);
      else if (isPrint(node)) serial = this.processor.serial;
      // What is printed stays in flash.
      else if (ts.isStringLiteralLike(node) && !ts.findAncestor(node, isPrint))
        texts.add(node.text);
    });
    const loads = variables.flatMap((node) => {
      // The compiler leaves out what nothing uses, and constants that it can write in.
      if (!used.has(node.name.getText()) || !shapes.has(node)) return [];
      if (isGlobal(node)) return isConst(node) && !this.ownsObject(node) ? [] : this.loadOf(node);
      return this.ownsObject(node) && isCopiedIn(node.initializer!) ? this.loadOf(node) : [];
    });
    const textBytes = [...texts].reduce((sum, text) => sum + text.length + 1, 0);
    return loads.reduce(together, { bytes: serial + textBytes });
  }

  /** The local lists and objects. Those of blocks that stand side by side share their place. */
  private objectsIn(block: ts.Node): Load {
    let [own, inner] = [NO_LOAD, NO_LOAD];
    walk(block, (node) => {
      if (node === block) return true;
      if (ts.isFunctionLike(node)) return false;
      if (ts.isBlock(node)) inner = heavier(inner, this.objectsIn(node));
      else if (this.ownsObject(node) && !isGlobal(node)) own = together(own, this.loadOf(node));
      return !ts.isBlock(node) && !ts.isExpression(node);
    });
    return together(own, inner);
  }

  /** The variables and operands that are still needed after one of these calls. */
  private keptOver(routine: Routine, calls: readonly Call[]): number {
    if (calls.length === 0) return 0;
    const { pointer, register } = this.processor;
    const from = resumesAt(calls[0].node);
    const until = calls.at(-1)!.node.pos;
    const later = new Set<string>();
    const variables: (ts.VariableDeclaration | ts.ParameterDeclaration)[] = [];
    walkOwn(routine, (node) => {
      if (ts.isIdentifier(node) && node.pos >= from) later.add(node.text);
      else if (node.kind === ts.SyntaxKind.ThisKeyword && node.pos >= from) later.add("this");
      else if ((ts.isParameter(node) || ts.isVariableDeclaration(node)) && node.end <= until)
        variables.push(node);
    });
    const kept = variables.filter(
      (node) => later.has(node.name.getText()) && !isGlobal(node) && !this.ownsObject(node),
    );
    const sum = (nodes: readonly ts.Node[]): number =>
      nodes.reduce((bytes, node) => bytes + Math.max(register, this.bytesOf(node)), 0);
    const waiting = calls.reduce((most, { node }) => Math.max(most, sum(waitingOperands(node))), 0);
    return sum(kept) + waiting + (later.has("this") ? pointer : 0);
  }
}

function isPrint(node: ts.Node): boolean {
  const callee = ts.isCallExpression(node) && node.expression;
  const object = callee && ts.isPropertyAccessExpression(callee) && callee.expression;
  return !!object && ts.isIdentifier(object) && PRINTERS.includes(object.text);
}

function isNameOfVariable(node: ts.Identifier): boolean {
  return ts.isVariableDeclaration(node.parent) && node.parent.name === node;
}

/** Where the code starts that can run after a call. */
function resumesAt(call: ts.Node): number {
  let start = call.end;
  for (let node = call; node.parent && !ts.isFunctionLike(node); node = node.parent)
    if (ts.isIterationStatement(node, false)) start = node.pos;
  return start;
}

/** A local list is cleared and filled in if it is mostly zeros. Else it is copied from one in RAM. */
function isCopiedIn(value: ts.Expression): boolean {
  let [numbers, zeros] = [0, 0];
  walk(value, (node) => {
    if (ts.isNumericLiteral(node)) numbers++;
    if (ts.isNumericLiteral(node) && Number(node.text) === 0) zeros++;
  });
  return ts.isArrayLiteralExpression(unwrap(value)) && zeros < 0.75 * numbers;
}
