// Calls and functions, as TypeScript.
import { argumentsOf, isCallable, isMember, lastPartOf } from "../../blocks/catalogue/api";
import type { BlockNode } from "../../blocks/catalogue/tree";
import { firstCharacter, joined, type Doc } from "./doc";
import { memberOf, value, type Expression } from "./expressions";
import { isWord } from "./identifiers";
import { binds } from "./precedence";
import { braced } from "./stacks";
import { isExpression, statement } from "./statements";
import type { Writer } from "./writer";

function parameters(node: BlockNode, writer: Writer): Doc[] {
  const fields = Object.keys(node.fields).filter((field) => field.startsWith("PARAM"));
  return fields.map((field, i) => {
    const type = node.fields[`TYPE${i}`] ?? node.state.types?.[i];
    const mark = node.state.optional?.includes(i) ? "?" : "";
    const fallback = node.values[`DEFAULT${i}`];
    const head = writer.name(node, field) + mark + writer.annotation(type, node);
    return fallback ? [head, " = ", value(fallback, writer)] : head;
  });
}

function signature(node: BlockNode, writer: Writer, mayBeBare: boolean = false): Doc {
  const result = writer.annotation(node.fields.TYPE ?? node.state.returns, node);
  const list = parameters(node, writer);
  const isOneName = list.length === 1 && typeof list[0] === "string" && isWord(list[0]);
  return mayBeBare && isOneName && !result ? list : [inBrackets(list), result];
}

export function namedFunction(name: string, node: BlockNode, writer: Writer): Doc {
  return ["function ", name, signature(node, writer), " ", braced(node, "DO", writer)];
}

/** An arrow function's body as one expression, if it still is just that. */
function conciseBody(node: BlockNode, writer: Writer): Doc | undefined {
  const [only, ...others] = node.bodies.DO;
  if (!node.state.concise || !only || others.length > 0 || only.comment !== undefined)
    return undefined;
  if (only.type === "return" && only.state.extra) {
    const doc = value(only.values.VALUE, writer);
    return firstCharacter(doc) === "{" ? ["(", doc, ")"] : doc;
  }
  return isExpression(only) ? { doc: statement(only, writer), block: only.id } : undefined;
}

/** A function as a value, or the handler in a call's mouth. */
export function functionValue(node: BlockNode, writer: Writer): Doc {
  if (!node.state.arrow) return namedFunction("", node, writer);
  const head = signature(node, writer, node.state.arrow === "bare");
  const body = conciseBody(node, writer) ?? braced(node, "DO", writer);
  return [head, " => ", body];
}

function inBrackets(args: readonly Doc[]): Doc {
  return ["(", joined(args, ", "), ")"];
}

export function argumentList({ values }: BlockNode, writer: Writer): Doc {
  const inputs = Object.keys(values).filter((input) => input.startsWith("ARG"));
  return inBrackets(inputs.map((input) => value(values[input], writer)));
}

/** What the API calls a block's declaration, after its object if it has one. */
export function apiName(node: BlockNode, writer: Writer): Doc {
  const declaration = node.declaration!;
  if (!isMember(declaration)) return declaration.name;
  return memberOf(node.values.this, lastPartOf(declaration.name), writer);
}

export function apiExpression(node: BlockNode, writer: Writer): Expression {
  const declaration = node.declaration!;
  const name = apiName(node, writer);
  if (declaration.kind === "enum") return [[name, ".", node.fields.MEMBER], binds.member];
  if (!isCallable(declaration)) return [name, binds.member];
  const args = argumentsOf(declaration, node.state).map(({ input, isBody }) =>
    isBody ? functionValue(node, writer) : value(node.values[input], writer),
  );
  return [[declaration.kind === "constructor" ? "new " : "", name, inBrackets(args)], binds.member];
}
