// The JavaScript that gives numbers their sizes in the sandbox. Each method takes pieces of code,
// and uses each once and in order.
import ts from "typescript";
import type { sizedNumbers } from "../../runtime/language/sized-numbers";
import type { CheckedProgram } from "../frontend/check";
import { isAssignment, isStep, isWrapper, operatorOf, type Step } from "../frontend/syntax";
import { analyse } from "./analyse";
import { calleeOf, FLOAT_MATH, mathName } from "./calls";
import type { Facts } from "./facts";
import { fits, isNumberType, typeRanges, wrap, type NumberType } from "./number-types";
import { hasZero, type Shape } from "./shapes";
import { alwaysReturns, isArithmetic } from "./syntax";
import type { Term } from "./terms";

type Helper = keyof typeof sizedNumbers;

export const WRAPS = {
  uint8: "& 255",
  int8: "<< 24 >> 24",
  uint16: "& 65535",
  int16: "<< 16 >> 16",
  uint32: ">>> 0",
  int32: "| 0",
};

const MATH_HELPERS: Partial<Record<string, Helper>> = {
  abs: "absolute",
  min: "smaller",
  max: "larger",
  constrain: "constrain",
  clamp: "clamp",
  sign: "sign",
  pow: "power",
  map: "rescale",
  imul: "multiply",
};

const ROUNDINGS: Partial<Record<string, Helper>> = {
  floor: "floor",
  ceil: "ceil",
  round: "round",
  trunc: "whole",
};

function zeroOf(shape: Shape): string {
  return { number: "0", boolean: "false", text: '""' }[shape.kind as string] ?? "void 0";
}

export class SandboxNumbers {
  private readonly facts: Facts;

  /** `helpers` is the code for `sizedNumbers`. */
  constructor(
    checked: CheckedProgram,
    private readonly helpers: string,
  ) {
    this.facts = analyse(checked);
  }

  /** An expression's value, turned into what the code around it needs. */
  value(node: ts.Expression, code: string): string {
    const term = this.facts.termOf(node);
    const target = this.facts.targets.get(node);
    if (!term) return this.settled(node, code);
    // A pin's number is not known until there is a board.
    const isKnown = term.operation === "literal" && !this.facts.isPinName(term);
    if (isKnown && term.type !== "float32" && target !== "text") {
      return `(${wrap(term.value!, target?.type ?? term.type)})`;
    }
    const own = this.settled(node, code);
    if (term.type === "float32" && this.facts.serialValues.has(node)) return `({ float: ${own} })`;
    if (target === "text") return term.type === "float32" ? this.helper("text", own) : own;
    return target ? this.convert(own, term.type, target.type) : own;
  }

  /** Undefined where JavaScript's own operator does. */
  binary(node: ts.BinaryExpression, left: string, right: string): string | undefined {
    const term = this.facts.termOf(node);
    return term && isArithmetic(operatorOf(node)) ? this.arithmetic(term, left, right) : undefined;
  }

  /** The value that `x += y` or `x++` stores. */
  update(node: ts.BinaryExpression | Step, current: string, right: string = "1"): string {
    const term = this.facts.updates.get(node)!;
    const stored = term.inputs[0].type;
    const result = this.arithmetic(term, this.convert(current, stored, term.type), right);
    return this.convert(result, term.type, stored);
  }

  /** Undefined where the API's own function does. */
  call(node: ts.CallExpression, args: readonly string[]): string | undefined {
    if (isNumberType(this.facts.checked.declarationOf(node)?.name ?? "")) return `(${args[0]})`;
    const name = mathName(this.facts, node) ?? "";
    if (name === "idiv") return this.wrapped(this.helper("quotient", ...args), this.typeOf(node));
    if (name === "sq") {
      const type = this.typeOf(node);
      return this.wrapped(
        this.helper(type === "float32" ? "square" : "wholeSquare", ...args),
        type,
      );
    }
    const rounding = ROUNDINGS[name];
    if (rounding && this.typeOf(node.arguments[0]) !== "float32") return `(${args[0]})`;
    const helper = rounding ?? MATH_HELPERS[name];
    return helper && this.helper(helper, ...args);
  }

  /** For a variable or a field that has not been given a value. */
  initial(declaration: ts.Declaration): string {
    return zeroOf(this.facts.shapeOf(declaration));
  }

  /** Brings what JavaScript or a function gave into the expression's own type. */
  private settled(node: ts.Expression, code: string): string {
    const shape = this.facts.shapes.get(node);
    if (!shape || !hasZero(shape) || isWrapper(node) || isStep(node) || isAssignment(node))
      return code;
    const term = this.facts.termOf(node);
    if (ts.isCallExpression(node) && !this.facts.checked.declarationOf(node)) {
      return alwaysReturns(calleeOf(this.facts, node)?.body)
        ? code
        : `(${code} ?? ${zeroOf(shape)})`;
    }
    if (!term) return code;
    const math = ts.isCallExpression(node) ? mathName(this.facts, node) : undefined;
    const unsized = ["literal", "negate", "~", "abs"].includes(term.operation);
    return unsized || FLOAT_MATH.includes(math ?? "") ? this.wrapped(code, term.type) : code;
  }

  private arithmetic({ operation, type }: Term, left: string, right: string): string {
    if (operation === "**") return this.helper("power", left, right);
    const isWhole = type !== "float32";
    if (isWhole && operation === "*")
      return this.wrapped(this.helper("multiply", left, right), type);
    if (isWhole && operation === "%")
      return this.wrapped(this.helper("remainder", left, right), type);
    const operator = operation === ">>" && type === "uint32" ? ">>>" : operation;
    return this.wrapped(`(${left}) ${operator} (${right})`, type);
  }

  private convert(code: string, from: NumberType, to: NumberType): string {
    if (from === to || (to !== "float32" && fits(typeRanges[from], to))) return code;
    return this.wrapped(from === "float32" ? this.helper("whole", code) : code, to);
  }

  private wrapped(code: string, type: NumberType): string {
    return type === "float32" ? this.helper("float", code) : `((${code}) ${WRAPS[type]})`;
  }

  private typeOf(node: ts.Expression): NumberType {
    return this.facts.termOf(node)!.type;
  }

  private helper(name: Helper, ...args: readonly string[]): string {
    return `${this.helpers}.${name}(${args.join(", ")})`;
  }
}
