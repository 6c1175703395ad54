// A program's arithmetic, step by step.
import ts from "typescript";
import { isAssignment, isStep, operatorOf, unwrap } from "../frontend/syntax";
import { mathName } from "../numbers/calls";
import { atom, binary, call, choice, prefix } from "./code";
import { bitsOf, isNumberType, type NumberType } from "../numbers/number-types";
import { around, joined, rangeOf, stored } from "../numbers/ranges";
import { isArithmetic } from "../numbers/syntax";
import type { Term } from "../numbers/terms";
import { EXACT, num, type Bits, type Num } from "./arithmetic";
import { update } from "./assignments";
import { cppType } from "../targets/chip";
import { effect, expression, lengthOf, plain } from "./expressions";
import type { Writer } from "./writer";

const MODULAR = ["+", "-", "*", "&", "|", "^"];

export function exact(w: Writer, node: ts.Expression): Num {
  return numberOf(w, node, EXACT);
}

/** A number turned into a type. With "stored", C++ finishes the job as it stores it. */
export function converted(
  w: Writer,
  node: ts.Expression,
  type: NumberType,
  bits: Bits | "stored",
): Num {
  const isWhole = type !== "float32" && w.facts.termOf(node)!.type !== "float32";
  const needed = Math.min(bitsOf(type), bits === "stored" ? EXACT : bits);
  return convert(w, numberOf(w, node, isWhole ? needed : EXACT), type, bits);
}

export function convert(w: Writer, value: Num, type: NumberType, bits: Bits | "stored"): Num {
  if (type === "float32") return value;
  const whole = value.type === "float32" ? w.maths.truncated(value) : value;
  // A compiler warns of a constant that is stored in too small a type.
  const isFinished = bits === "stored" ? whole.digits === undefined : bits <= bitsOf(type);
  return isFinished ? whole : w.maths.fitted(whole, type);
}

/** A number whose low `bits` are those of the sandbox's. */
export function numberOf(w: Writer, wrapped: ts.Expression, bits: Bits): Num {
  const node = unwrap(wrapped);
  const term = w.facts.termOf(node)!;
  const value = calculate(w, node, term, Math.min(bits, 32));
  if (term.type === "float32") return w.maths.cast(value, "float32");
  return bits > bitsOf(term.type) ? w.maths.fitted(value, term.type) : value;
}

function calculate(w: Writer, node: ts.Expression, term: Term, bits: Bits): Num {
  if (term.operation === "literal") return literal(w, node, term);
  if (isStep(node) || (isAssignment(node) && operatorOf(node) !== "="))
    return update(w, node, true);
  if (ts.isPrefixUnaryExpression(node)) return unary(w, node, term, bits);
  if (ts.isConditionalExpression(node)) {
    const [yes, no] = [node.whenTrue, node.whenFalse].map((each) =>
      converted(w, each, term.type, EXACT),
    );
    const [a, b, type] = w.maths.alike(yes, no);
    return num(
      choice(expression(w, node.condition), a, b),
      type,
      stored(joined(a.range, b.range), type),
    );
  }
  if (ts.isBinaryExpression(node) && operatorOf(node) === ",") {
    const value = exact(w, node.right);
    return num(binary(effect(w, node.left), ",", value), value.type, value.range);
  }
  if (ts.isBinaryExpression(node) && isArithmetic(operatorOf(node))) {
    return operation(w, term, operatorOf(node), [node.left, node.right], bits);
  }
  if (ts.isPropertyAccessExpression(node) && w.facts.shapes.get(node.expression)?.kind === "list") {
    const length = lengthOf(w, node.expression);
    if (w.effects.of(node.expression).writes.size === 0) return length;
    return num(binary(effect(w, node.expression), ",", length), length.type, length.range);
  }
  if (ts.isCallExpression(node)) {
    const math = mathName(w.facts, node);
    if (math) return mathCall(w, node, math, term, bits);
    const isCast = isNumberType(w.facts.checked.declarationOf(node)?.name ?? "");
    if (isCast) return converted(w, node.arguments[0], term.type, bits);
  }
  return num(plain(w, node), w.ranges.storage(term), w.ranges.of(term));
}

function literal(w: Writer, node: ts.Expression, term: Term): Num {
  const range = w.ranges.of(term);
  if (term.constant && !term.constant.name.includes(".")) {
    return num(atom(w.library.use(term.constant.name)), term.type, range);
  }
  if (term.type === "float32") return w.maths.float(term.value!);
  const member = w.facts.checked.checker.getSymbolAtLocation(node)?.valueDeclaration;
  if (member && ts.isEnumMember(member)) {
    const isOwn = member.getSourceFile() === w.facts.checked.file;
    const name = isOwn
      ? w.types.member(member)
      : `${w.library.use(member.parent.name.text)}::${member.name.getText()}`;
    return num(atom(name), w.types.enumType(member.parent), range);
  }
  const written = node.getText().replaceAll("_", "");
  const isHexOrBinary = /^0[xb]/i.test(written);
  return w.maths.whole(
    term.value!,
    isHexOrBinary ? `0${written[1].toLowerCase()}${written.slice(2)}` : undefined,
  );
}

function unary(w: Writer, node: ts.PrefixUnaryExpression, term: Term, bits: Bits): Num {
  const operand = converted(w, node.operand, term.type, bits);
  if (term.operation === "either") return operand;
  if (term.type === "float32")
    return num(prefix("-", operand), "float32", rangeOf("negate", operand.range));
  return w.maths.unary(term.operation as "negate" | "~", operand, bits);
}

/** How many bits of each operand a result's low `bits` depend on. */
export function operandBits(operator: string, bits: Bits): [Bits, Bits] {
  if (MODULAR.includes(operator)) return [bits, bits];
  if (operator.startsWith(">>")) return [EXACT, 8];
  return operator === "<<" ? [bits, 8] : [EXACT, EXACT];
}

export function combined(
  w: Writer,
  term: Term,
  a: Num,
  operator: string,
  b: Num,
  bits: Bits,
  keepLeft?: boolean,
): Num {
  if (term.type === "float32") return w.maths.floating(a, operator, b);
  if (MODULAR.includes(operator)) return w.maths.modular(a, operator, b, bits, keepLeft);
  if (operator === "%" || operator === "idiv") return w.maths.divide(a, operator, b, bits);
  return w.maths.shift(a, operator === "<<" ? "<<" : ">>", b, bits);
}

function operation(
  w: Writer,
  term: Term,
  operator: string,
  nodes: readonly ts.Expression[],
  bits: Bits,
): Num {
  const needed = operandBits(operator, bits);
  const operands = nodes.map((node, i) => converted(w, node, term.type, needed[i]));
  return w.inOrder(nodes, operands, ([a, b]) => combined(w, term, a, operator, b, bits));
}

const AS_OPERATORS: Readonly<Record<string, string>> = { idiv: "idiv", imul: "*", pow: "**" };

function mathCall(w: Writer, node: ts.CallExpression, name: string, term: Term, bits: Bits): Num {
  const nodes = node.arguments;
  if (name in AS_OPERATORS) return operation(w, term, AS_OPERATORS[name], nodes, bits);
  if (["floor", "ceil", "round", "trunc"].includes(name))
    return rounded(w, name, exact(w, nodes[0]));
  if (name === "sign")
    return num(call(w.library.use("signOf"), exact(w, nodes[0])), "int8", around(-1, 1));
  const { maths } = w;
  const operands = nodes.map((each) => converted(w, each, term.type, EXACT));
  return w.inOrder(nodes, operands, (values): Num => {
    const [a, b, c] = values;
    if (name === "abs") return maths.absolute(a);
    if (name === "min" || name === "max") return maths.pick(name, a, b);
    if (name === "constrain") return maths.pick("min", maths.pick("max", a, b), c);
    if (name === "clamp") return maths.pick("min", maths.pick("max", c, a), b);
    if (name === "sq") {
      const type = term.type === "float32" ? "float32" : "uint32";
      return num(call(`${w.library.use("squareOf")}<${cppType(type)}>`, a), type);
    }
    const callee = name === "map" ? w.library.use("rescaled") : `${name}f`;
    return num(call(callee, ...values), "float32", w.ranges.of(term));
  });
}

function rounded(w: Writer, name: string, value: Num): Num {
  if (value.type !== "float32") return value;
  if (name === "trunc") return w.maths.truncated(value);
  const shifted = name === "round" ? w.maths.floating(value, "+", w.maths.float(0.5)) : value;
  const range = around(Math.floor(shifted.range.min), Math.ceil(shifted.range.max));
  return w.maths.truncated(
    num(call(name === "ceil" ? "ceilf" : "floorf", shifted), "float32", range),
  );
}
