import type { Node } from "web-tree-sitter";
import { atom } from "../cpp/code";
import { declared, functionType, specifiedType } from "./declarators";
import { braced, line, type Line } from "./lines";
import { field, parts } from "./parse";
import type { Reader } from "./reader";
import { refuse } from "./refusals";
import { blockLines } from "./statements";
import { initial } from "./storing";
import { typeText, VOID, type FunctionCType } from "./types";
import { valueOf, type Value } from "./values";

/** The part of a definition or a prototype that has the name and the parameters. */
export function functionDeclarator(node: Node): Node | undefined {
  let inner = node.childForFieldName("declarator");
  while (inner && /^(pointer|reference)_declarator$/.test(inner.type)) inner = parts(inner).at(-1)!;
  return inner?.type === "function_declarator" ? inner : undefined;
}

export function definitionOf(r: Reader, name: string): Node | undefined {
  const [definition, second] =
    r.functions.get(name)?.filter(({ type }) => type === "function_definition") ?? [];
  return second ? refuse(second, "twice", name) : definition;
}

export function signatureOf(r: Reader, node: Node): FunctionCType {
  if (!node.childForFieldName("type")) return functionType(r, VOID, functionDeclarator(node)!);
  const { type, borrows } = declared(r, specifiedType(r, node), field(node, "declarator"));
  if (type.kind !== "function") return refuse(node, "syntax");
  return borrows && type.result.kind !== "text" ? refuse(node, "pointer") : type;
}

/** The Arduino IDE adds prototypes, so a function can be called from above its definition. */
export function functionValue(r: Reader, name: string): Value | undefined {
  const definition = definitionOf(r, name);
  if (!definition) return undefined;
  if (r.signatures.has(name)) return r.signatures.get(name) ?? refuse(definition, "involved");
  r.signatures.set(name, undefined);
  const own = signatureOf(r, definition);
  const prototype = signatureOf(r, r.functions.get(name)![0]);
  const params = own.params.map((param, i) => ({
    ...param,
    fallback: param.fallback ?? prototype.params[i]?.fallback,
  }));
  r.signatures.set(name, valueOf(atom(r.nameFor(name)), { ...own, params }));
  return r.signatures.get(name);
}

function alwaysReturns(node: Node | null | undefined): boolean {
  if (node?.type === "compound_statement" || node?.type === "else_clause")
    return parts(node).some(alwaysReturns);
  if (node?.type !== "if_statement") return node?.type === "return_statement";
  return (
    alwaysReturns(node.childForFieldName("consequence")) &&
    alwaysReturns(node.childForFieldName("alternative"))
  );
}

/** `head` is what stands before the parameters, and `first` gives lines for the body's start. */
export function functionBody(
  r: Reader,
  node: Node,
  head: string,
  first: () => Line[] = () => [],
): Line[] {
  const { params, result } = signatureOf(r, node);
  const body = field(node, "body");
  r.result = result;
  return r.inBlock(() => {
    const list = params.map(({ name, type, isPointer }) => {
      const own = name ? r.nameFor(name.text) : r.fresh("unused");
      if (name)
        r.declare(name, { ...valueOf(atom(own), type), isPointer, isPlace: type.kind !== "list" });
      return `${own}: ${typeText(type)}`;
    });
    r.temporaries = [];
    const lines = [...first(), ...blockLines(r, body)];
    lines.unshift(...r.temporaries);
    r.temporaries = undefined;
    if (result.kind !== "void" && !alwaysReturns(body))
      lines.push(line(node, `return ${initial(r, result, undefined, node).text}`));
    return braced(
      node,
      `${head}(${list.join(", ")})${result.kind === "void" ? "" : `: ${typeText(result)}`}`,
      lines,
    );
  });
}
