// The items of arrays, the members of structs, what pointers point to, and changes to any of them.
import type { Node } from "web-tree-sitter";
import { assignment, prefix, suffix } from "../cpp/code";
import { asNumber, calculated, expression, number, wholeIf } from "./expressions";
import { field, parts, unbracketed } from "./parse";
import type { Reader } from "./reader";
import { refuse } from "./refusals";
import { initial, storedAs } from "./storing";
import { isObject, sized } from "./types";
import { literal, settled, valueOf, type Value } from "./values";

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
export function pointed(r: Reader, node: Node): Value {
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
export function changeOf(r: Reader, node: Node): Value {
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
