import type { Node } from "web-tree-sitter";
import { isTaken } from "../cpp/taken-names";
import { assignment, atom, binary, choice, prefix, suffix } from "../numbers/code";
import { isNumberType } from "../numbers/number-types";
import { only } from "../numbers/ranges";
import { callOf } from "./calls";
import { describedType, namedType } from "./declarators";
import { functionValue } from "./functions";
import { characterOf, numberOf, textOf } from "./literals";
import { field, parts, unbracketed } from "./parse";
import type { Reader } from "./reader";
import { refuse } from "./refusals";
import { initial, storedAs } from "./storing";
import {
  apiType,
  BOOL,
  isObject,
  SERIAL,
  sized,
  sizeOf,
  TEXT,
  typeText,
  VOID,
  type CType,
} from "./types";
import {
  boolean,
  cast,
  converted,
  literal,
  numeric,
  settled,
  truth,
  valueOf,
  type Num,
  type Value,
} from "./values";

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
  return truth(value.type.kind === "bool" ? value : asNumber(value, node), wanted);
}

export function expression(r: Reader, node: Node): Value {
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
      return {
        ...valueOf(atom("this"), r.owner ?? refuse(node, "syntax")),
        isPlace: true,
        isPointer: true,
      };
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
      const [left, right] = parts(node).map((each) => expression(r, each));
      return {
        ...right,
        ...binary(left, ",", right),
        acts: true,
        isPlace: false,
        operands: undefined,
        characters: undefined,
      };
    }
    case "cast_expression":
      return castTo(
        describedType(r, field(node, "type")),
        expression(r, field(node, "value")),
        node,
      );
    case "sizeof_expression": {
      const type = node.childForFieldName("type");
      return sizeValue(
        r,
        type ? describedType(r, type) : expression(r, field(node, "value")).type,
        node,
      );
    }
    case "compound_literal_expression": {
      const type = field(node, "type");
      const made =
        type.type === "type_descriptor" ? describedType(r, type) : namedType(r, type.text);
      return initial(r, made ?? refuse(type, "unknown"), field(node, "value"), node);
    }
    case "subscript_expression":
      return itemOf(
        expression(r, field(node, "argument")),
        indexIn(r, node),
        field(node, "argument"),
      );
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

function wholeIf(isNeeded: boolean, r: Reader, node: Node): Num {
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
  const own = r.lookUp(name) ?? functionValue(r, name);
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
  const value = api.get!(undefined as never);
  const type = apiType(api.type);
  if (type.kind === "list")
    return valueOf(atom(name), { ...type, length: (value as unknown[]).length });
  const constant = valueOf(atom(name), type);
  return isNumberType(api.type) ? { ...constant, range: only(value as number) } : constant;
}

function qualified(r: Reader, node: Node): Value {
  const [scope, name] = [node.childForFieldName("scope")?.text ?? "", field(node, "name").text];
  const member = r.enums.get(scope)?.get(name);
  if (member) return member;
  const api = r.api(scope);
  const value =
    api?.kind === "enum" ? api.members.find((each) => each.name === name)?.value : undefined;
  return value === undefined
    ? refuse(node, scope ? "unknown" : "construct")
    : literal(value, "uint8", `${scope}.${name}`);
}

export function sizeValue(r: Reader, type: CType, at: Node): Value {
  return literal(
    sizeOf(type, r.chip) ?? refuse(at, "construct"),
    r.chip.int === "int16" ? "uint16" : "uint32",
  );
}

/** The array in `sizeof(list) / sizeof(list[0])`, and in its kin. */
function counted(r: Reader, left: Node, right: Node): Value | undefined {
  const [whole, part] = [left, right].map((each) => {
    const node = unbracketed(each);
    const isSize = node.type === "call_expression" && field(node, "function").text === "__sizeof";
    return isSize ? expression(r, parts(field(node, "arguments"))[0] ?? node) : undefined;
  });
  const isCount =
    whole?.type.kind === "list" && part && typeText(whole.type.element) === typeText(part.type);
  return isCount && part.type.kind !== "list" ? whole : undefined;
}

export function lengthOf(r: Reader, list: Value, at: Node): Value {
  const length = list.type.kind === "list" ? list.type.length : undefined;
  if (length === undefined || list.acts) return refuse(at, "pointer");
  return literal(
    length,
    r.chip.int === "int16" ? "uint16" : "uint32",
    suffix(list, ".length").text,
  );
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
  const [a, b] = [expression(r, left), expression(r, right)];
  const isEquality = operator === "==" || operator === "!=";
  if (isEquality && a.type.kind === "bool" && b.type.kind === "bool") {
    if (/^(true|false)$/.test(b.text)) return truth(a, (b.text === "true") === (operator === "=="));
    return valueOf(binary(a, operator, b), BOOL, a, b);
  }
  if (COMPARISON.test(operator))
    return r.maths.comparison(asNumber(a, left), operator, asNumber(b, right));
  return calculated(r, asNumber(a, left), operator, asNumber(b, right), node);
}

function calculated(r: Reader, a: Num, operator: string, b: Num, at: Node): Num {
  if (!/^([-+*/%&|^]|<<|>>)$/.test(operator)) refuse(at, "construct");
  const isFloat = a.type.type === "float32" || b.type.type === "float32";
  return isFloat && !"+-*/".includes(operator)
    ? refuse(at, "types")
    : r.maths.arithmetic(a, operator, b);
}

export function chosen(r: Reader, test: Value, yes: Value, no: Value, at: Node): Value {
  if (yes.type.kind === "number" || no.type.kind === "number") {
    return r.maths.either(asNumber(yes, at), asNumber(no, at), (a, b) => choice(test, a, b), test);
  }
  if (typeText(yes.type) !== typeText(no.type)) refuse(at, "types");
  if (isObject(yes.type) || yes.type.kind === "list") refuse(at, "involved");
  return valueOf(choice(test, yes, no), yes.type, test, yes, no);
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
      operands: undefined,
    };
  }
  if (type.kind === "void") return value;
  if (value.type.kind === "number") refuse(at, type.kind === "list" ? "hardware" : "types");
  return typeText(type) === typeText(value.type) ? value : refuse(at, "pointer");
}

/** The `i` of `list[i]`. */
export function indexIn(r: Reader, node: Node): Value {
  return settled(wholeIf(true, r, parts(field(node, "indices"))[0] ?? refuse(node, "syntax")));
}

export function itemOf(list: Value, index: Value, at: Node): Value {
  if (list.type.kind !== "list")
    return refuse(at, list.type.kind === "text" ? "construct" : "pointer");
  return {
    ...valueOf(suffix(list, `[${index.text}]`), list.type.element, list, index),
    isPlace: true,
  };
}

export function memberOf(r: Reader, owner: Value, name: Node): Value {
  const { type } = owner;
  const member = type.kind === "record" ? type.fields.get(name.text) : undefined;
  if (member)
    return { ...valueOf(suffix(owner, `.${member.name}`), member.type, owner), isPlace: true };
  if (type.kind !== "native" || r.api(`${type.name}.${name.text}`)?.kind !== "property")
    refuse(name, "unknown");
  return {
    ...valueOf(suffix(owner, `.${name.text}`), sized("uint8"), owner),
    range: { min: 0, max: 31 },
  };
}

/** `&x` and `*p`, where they come to no more than a name for something whole. */
function pointed(r: Reader, node: Node): Value {
  const operand = unbracketed(field(node, "argument"));
  if (r.operatorOf(node) === "*") {
    if (operand.type === "pointer_expression" && r.operatorOf(operand) === "&")
      return expression(r, field(operand, "argument"));
    const isSum = operand.type === "binary_expression" && r.operatorOf(operand) === "+";
    if (isSum) {
      const [list, index] = [field(operand, "left"), field(operand, "right")];
      return itemOf(expression(r, list), settled(wholeIf(true, r, index)), list);
    }
  }
  const value = expression(r, operand);
  const isAddress = r.operatorOf(node) === "&";
  if (isObject(value.type)) return { ...value, isPointer: isAddress };
  if (value.type.kind === "function" || (isAddress && value.type.kind === "list")) return value;
  if (!isAddress) return itemOf(value, literal(0, "uint8"), operand);
  const isFirstItem =
    operand.type === "subscript_expression" && field(operand, "indices").text === "[0]";
  return isFirstItem ? expression(r, field(operand, "argument")) : refuse(node, "pointer");
}

/** `=`, `+=`, `++` and their kin. */
function changeOf(r: Reader, node: Node): Value {
  const isStep = node.type === "update_expression";
  const targetNode = field(node, isStep ? "argument" : "left");
  const target = expression(r, targetNode);
  const written = r.operatorOf(node);
  if (!target.isPlace) refuse(targetNode, "construct", node.text);
  if (isObject(target.type)) refuse(node, "involved");
  if (written === "=") {
    return valueOf(
      assignment(target, "=", initial(r, target.type, field(node, "right"), node)),
      target.type,
    );
  }
  const current = asNumber(target, targetNode);
  const operator = isStep ? written[0] : written.slice(0, -1);
  const by = isStep ? literal(1, "uint8") : number(r, field(node, "right"));
  const value = storedAs(calculated(r, current, operator, by, node), target.type, node);
  const isAfter = isStep && node.startIndex === targetNode.startIndex;
  if (value.operands?.[0].text === target.text) {
    if (isStep)
      return valueOf(isAfter ? suffix(target, written) : prefix(written, target), target.type);
    return valueOf(assignment(target, written, value.operands[1]), target.type);
  }
  const isAlone = ["expression_statement", "for_statement"].includes(node.parent!.type);
  if (target.acts || (isAfter && !isAlone)) refuse(node, "involved");
  return valueOf(assignment(target, "=", value), target.type);
}
