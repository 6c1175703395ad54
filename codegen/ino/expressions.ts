import type { Node } from "web-tree-sitter";
import { isTaken } from "../cpp/taken-names";
import { atom, binary, choice } from "../cpp/code";
import { bitsOf, isNumberType } from "../numbers/number-types";
import { only } from "../numbers/ranges";
import { callOf } from "./calls";
import { describedType, namedType } from "./declarators";
import { quotient } from "./division";
import { functionValue } from "./functions";
import { characterOf, numberOf, textOf } from "./literals";
import { afterSteps, operandsOf } from "./order";
import { field, parts } from "./parse";
import { changeOf, memberOf, pointed, subscripted } from "./places";
import { chosenPointer, isNull, isPointing, pointerOperation, pointerTruth } from "./pointers";
import type { Reader } from "./reader";
import { refuse } from "./refusals";
import { counted, lengthOf, sizeOfType, sizeValue } from "./sizes";
import { stepsOf } from "./statements";
import { initial, isWhole, storedAs } from "./storing";
import { apiType, BOOL, isObject, SERIAL, sized, TEXT, typeText, VOID, type CType } from "./types";
import {
  boolean,
  cast,
  constantOf,
  converted,
  literal,
  numeric,
  truth,
  valueOf,
  type Num,
  type Value,
} from "./values";
import { warnings } from "./warnings";

export function asNumber(value: Value, at: Node): Num {
  if (value.type.kind === "list") refuse(at, "pointer");
  return value.type.kind === "number" || value.type.kind === "bool"
    ? numeric(value)
    : refuse(at, "types");
}

export function number(r: Reader, node: Node): Num {
  return asNumber(expression(r, node), node);
}

export function condition(r: Reader, node: Node, wanted: boolean = true): Value {
  const value = expression(r, node);
  if (value.type.kind === "serial") return boolean(wanted);
  if (isPointing(value) || value.type.kind === "function")
    return pointerTruth(r, value, wanted, node);
  return truth(value.type.kind === "bool" ? value : asNumber(value, node), wanted);
}

const PLACES = /^((type_|qualified_)?identifier|(subscript|field|pointer)_expression)$/;

export function expression(r: Reader, node: Node): Value {
  const value = valueIn(r, node);
  if (PLACES.test(node.type)) r.effects.note(isWhole(value.type) ? "names" : "reads", value);
  return value;
}

function valueIn(r: Reader, node: Node): Value {
  switch (node.type) {
    case "number_literal":
      return numberOf(r, node);
    case "char_literal":
      return characterOf(r, node);
    case "string_literal":
    case "concatenated_string":
      return textOf(node);
    case "true":
    case "false":
      return boolean(node.type === "true");
    case "identifier":
    case "type_identifier":
      return named(r, node);
    case "this":
      return { ...(r.self ?? refuse(node, "syntax")), isPointer: true };
    case "qualified_identifier":
      return qualified(r, node);
    case "parenthesized_expression":
      return expression(r, parts(node)[0]);
    case "unary_expression": {
      const [operator, operand] = [r.operatorOf(node), field(node, "argument")];
      return operator === "!"
        ? condition(r, operand, false)
        : r.maths.unary(operator, wholeIf(operator === "~", r, operand));
    }
    case "binary_expression":
      return binaryOf(r, node);
    case "conditional_expression":
      return choiceOf(r, node);
    case "assignment_expression":
    case "update_expression":
      return { ...changeOf(r, node), acts: true };
    case "comma_expression": {
      const [left, right] = parts(node);
      const [steps, value] = [stepsOf(r, left), expression(r, right)];
      return value.offset ? refuse(node, "involved") : afterSteps(steps, value);
    }
    case "cast_expression":
      return castTo(
        describedType(r, field(node, "type")),
        expression(r, field(node, "value")),
        node,
      );
    case "sizeof_expression": {
      const type = node.childForFieldName("type");
      return type ? sizeOfType(r, type) : sizeValue(r, expression(r, field(node, "value")), node);
    }
    case "compound_literal_expression": {
      const type = field(node, "type");
      const made =
        type.type === "type_descriptor" ? describedType(r, type) : namedType(r, type.text);
      return initial(r, made ?? refuse(type, "unknown"), field(node, "value"), node);
    }
    case "subscript_expression":
      return subscripted(r, node);
    case "field_expression":
      return memberOf(r, expression(r, field(node, "argument")), field(node, "field"));
    case "pointer_expression":
      return pointed(r, node);
    case "call_expression":
      return callOf(r, node);
    default:
      return refuse(node, node.type === "null" ? "pointer" : "construct");
  }
}

export function wholeIf(isNeeded: boolean, r: Reader, node: Node): Num {
  const value = number(r, node);
  return isNeeded && value.type.type === "float32" ? refuse(node, "types") : value;
}

export function unknown(node: Node, name: string = node.text): never {
  return refuse(
    node,
    isTaken(name) && /^(DDR|PIN|PORT|[A-Z\d]{3,7}$)/.test(name) ? "hardware" : "unknown",
    name,
  );
}

function named(r: Reader, node: Node): Value {
  const name = node.text;
  const own = r.lookUp(name) ?? functionValue(r, node);
  if (own) return own;
  if (/^B[01]{1,8}$/.test(name))
    return literal(parseInt(name.slice(1), 2), r.chip.int, `0b${name.slice(1)}`);
  if (name === "Serial") return valueOf(atom("Serial"), SERIAL);
  const api = r.api(name);
  if (api?.kind === "function" && !api.params?.length) {
    const result = api.returns ? apiType(api.returns) : VOID;
    return valueOf(atom(`function () { ${api.returns ? "return " : ""}${name}() }`), {
      kind: "function",
      params: [],
      result,
    });
  }
  if (api?.kind !== "constant") return unknown(node);
  const value = r.kind.pinNames?.numberOf(name, r.chip.id) ?? api.get!(undefined as never);
  const type = apiType(api.type);
  if (type.kind === "list")
    return valueOf(atom(name), { ...type, length: (value as unknown[]).length });
  const constant = valueOf(atom(name), type);
  if (!isNumberType(api.type)) return constant;
  // In C++ these are macros, so a small one is an `int`.
  return {
    ...constant,
    type: api.type === "uint8" ? sized(r.chip.int) : type,
    range: only(value as number),
  };
}

function qualified(r: Reader, node: Node): Value {
  const [scope, name] = [node.childForFieldName("scope")?.text ?? "", field(node, "name").text];
  const own = r.lookUp(node.text) ?? functionValue(r, node);
  if (own) return own;
  const api = r.api(scope);
  const value =
    api?.kind === "enum" ? api.members.find((each) => each.name === name)?.value : undefined;
  return value === undefined
    ? refuse(node, scope ? "unknown" : "construct")
    : literal(value, "uint8", `${scope}.${name}`);
}

const COMPARISON = /^([=!]=|[<>]=?)$/;

/** The texts in `strcmp(a, b)`. */
function comparedTexts(r: Reader, node: Node): Value[] | undefined {
  if (node.type !== "call_expression" || field(node, "function").text !== "strcmp")
    return undefined;
  const args = parts(field(node, "arguments"));
  if (args.length !== 2) refuse(node, "arguments");
  return args.map((each) => storedAs(expression(r, each), TEXT, each));
}

function binaryOf(r: Reader, node: Node): Value {
  const operator = r.operatorOf(node);
  const [left, right] = [field(node, "left"), field(node, "right")];
  if (operator === "&&" || operator === "||") {
    const [a, b] = [condition(r, left), condition(r, right)];
    return valueOf(binary(a, operator, b), BOOL, a, b);
  }
  const list = operator === "/" ? counted(r, left, right) : undefined;
  if (list) return lengthOf(r, list, node);
  const texts =
    right.text === "0" && COMPARISON.test(operator) ? comparedTexts(r, left) : undefined;
  if (texts) return valueOf(binary(texts[0], operator, texts[1]), BOOL, ...texts);
  const isEquality = operator === "==" || operator === "!=";
  const nullAt = isEquality
    ? [left, right].findIndex((each) => isNull(each) && each.text !== "0")
    : -1;
  if (nullAt >= 0) return condition(r, [right, left][nullAt], operator === "!=");
  const [a, b] = operandsOf(r, [left, right], node);
  if (isEquality && isPointing(a) && isNull(right))
    return pointerTruth(r, a, operator === "!=", node);
  if (isPointing(a) || isPointing(b)) return pointerOperation(r, a, operator, b, node);
  if (isEquality && a.type.kind === "bool" && b.type.kind === "bool") {
    if (/^(true|false)$/.test(b.text)) return truth(a, (b.text === "true") === (operator === "=="));
    return valueOf(binary(a, operator, b), BOOL, a, b);
  }
  if (COMPARISON.test(operator))
    return r.maths.comparison(asNumber(a, left), operator, asNumber(b, right));
  return calculated(r, asNumber(a, left), operator, asNumber(b, right), node);
}

export function calculated(r: Reader, a: Num, operator: string, b: Num, at: Node): Num {
  if (!/^([-+*/%&|^]|<<|>>)$/.test(operator)) refuse(at, "construct");
  const isFloat = a.type.type === "float32" || b.type.type === "float32";
  if (isFloat && !"+-*/".includes(operator)) refuse(at, "types");
  const result = operator === "/" ? quotient(r, a, b, at) : r.maths.arithmetic(a, operator, b);
  const fixed = constantOf(b);
  if (fixed === 0 && !isFloat && "/%".includes(operator)) r.warnHere(at, warnings.byZero);
  const isShift = operator === "<<" || operator === ">>";
  if (isShift && fixed !== undefined && (fixed < 0 || fixed >= bitsOf(result.type.type)))
    r.warnHere(at, warnings.farShift);
  return result;
}

export function chosen(r: Reader, test: Value, yes: Value, no: Value, at: Node): Value {
  if (isPointing(yes) && isPointing(no)) return chosenPointer(r, test, yes, no, at);
  if (yes.type.kind === "number" || no.type.kind === "number") {
    return r.maths.either(asNumber(yes, at), asNumber(no, at), (a, b) => choice(test, a, b), test);
  }
  if (typeText(yes.type) !== typeText(no.type)) refuse(at, "types");
  if (isObject(yes.type) || yes.type.kind === "list") refuse(at, "involved");
  return valueOf(choice(test, yes, no), yes.type.kind === "text" ? TEXT : yes.type, test, yes, no);
}

function choiceOf(r: Reader, node: Node): Value {
  const test = condition(r, field(node, "condition"));
  return chosen(
    r,
    test,
    expression(r, field(node, "consequence")),
    expression(r, field(node, "alternative")),
    node,
  );
}

export function castTo(type: CType, value: Value, at: Node): Value {
  if (type.kind === "bool") return storedAs(value, type, at);
  if (type.kind === "number") {
    const result = converted(asNumber(value, at), type.type);
    // TypeScript takes a number for an enum only if it doesn't know which one it is.
    const isOther =
      type.enumName &&
      typeText(value.type) !== type.enumName &&
      !result.text.startsWith(`${type.type}(`);
    return {
      ...(isOther ? cast(result, type.type) : result),
      type,
      isPlace: false,
      bits: undefined,
      operands: undefined,
    };
  }
  if (type.kind === "void") return value;
  if (value.type.kind === "number") refuse(at, type.kind === "list" ? "hardware" : "types");
  return typeText(type) === typeText(value.type) ? value : refuse(at, "pointer");
}
