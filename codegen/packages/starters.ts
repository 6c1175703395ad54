// What a fresh block holds. An author's default is untrusted, and often no value of its parameter's
// type, so it is never passed on: it is read, and what it means is written anew.
import ts from "typescript";
import { lastPartOf, ownerOf, type Api } from "../../blocks/catalogue/api";
import type { TypeText } from "../../runtime/api/declaration";
import { parse } from "../frontend/syntax";
import { isReserved, isWord } from "../generate/identifiers";

export const LONGEST_STARTER = 400;

/** Without the unit or the full stop that may follow it. */
export function numberIn(written: string | undefined): string | undefined {
  const found = /^(-?)(0x[\da-f]{1,8}|0b[01]{1,32}|\d{1,15}(?:\.\d+)?|\.\d+)/i.exec(written ?? "");
  return found ? found[1] + found[2].replace(/^0+(?=\d)/, "") : undefined;
}

/** The first value after the `eg:` in a parameter's note. */
export function exampleIn(note: string = ""): string | undefined {
  return /\beg\.?:\s*("[^"]*"|'[^']*'|[^\s,]+)/.exec(note)?.[1];
}

export function variableIn(written: string | undefined): string | undefined {
  return written && isWord(written) && !isReserved(written) ? written : undefined;
}

/** The name in full or by its last parts, as code inside a namespace has it. */
const isCalled = (name: string, written: string): boolean =>
  name === written || name.endsWith(`.${written}`);

function constantIn(
  written: string,
  api: Api,
  fits: (type: TypeText) => boolean,
): string | undefined {
  return api.declarations.find(
    (each) => each.kind === "constant" && isCalled(each.name, written) && fits(each.type),
  )?.name;
}

function memberIn(written: string, type: TypeText, api: Api): string | undefined {
  const members = api.find("enum", type)?.members.filter(({ refusal }) => !refusal) ?? [];
  const name = lastPartOf(written.replace(/[^\p{ID_Continue}$]+$/u, ""));
  const member =
    members.find((each) => each.name === name) ??
    members.find(({ value }) => value === Number(numberIn(written)));
  return member && `${type}.${member.name}`;
}

function anyMemberIn(written: string, api: Api): string | undefined {
  const owner = api.declarations.find(
    ({ kind, name }) => kind === "enum" && isCalled(name, ownerOf(written)),
  );
  return owner && memberIn(written, owner.name, api);
}

function printed(node: ts.Node): string | undefined {
  const all = (items: readonly (string | undefined)[]): string | undefined =>
    items.includes(undefined) ? undefined : items.join(", ");
  if (ts.isStringLiteralLike(node)) return JSON.stringify(node.text);
  if (ts.isArrayLiteralExpression(node)) {
    const items = all(node.elements.map(printed));
    return items === undefined ? undefined : `[${items}]`;
  }
  if (ts.isObjectLiteralExpression(node)) {
    const items = all(node.properties.map(printed));
    return items ? `{ ${items} }` : undefined;
  }
  if (ts.isPropertyAssignment(node) && ts.isIdentifier(node.name)) {
    const value = printed(node.initializer);
    return value && `${node.name.text}: ${value}`;
  }
  const text = node.getText();
  return text === "true" || text === "false" || numberIn(text) === text ? text : undefined;
}

/** A value that is made of literals alone. */
function literalIn(written: string): string | undefined {
  const [first] = parse("starter.ts", `(${written})`).statements;
  const whole = first && ts.isExpressionStatement(first) && first.expression;
  return whole && ts.isParenthesizedExpression(whole) ? printed(whole.expression) : undefined;
}

function textIn(written: string): string {
  const literal = /^(["']).*\1$/s.test(written) ? literalIn(written) : undefined;
  return literal ?? JSON.stringify(written);
}

function listIn(written: string, item: TypeText, api: Api): string | undefined {
  const list = literalIn(written);
  if (!list?.startsWith("[") || /[[{]/.test(list.slice(1))) return undefined;
  const items = list.slice(1, -1).match(/"(?:\\.|[^"\\])*"|[^,\s]+/g) ?? [];
  return items.every((each) => starterIn(each, item, api) === each) ? list : undefined;
}

/** An expression of this type for what an author has written, if that means one. */
export function starterIn(written: string, type: TypeText, api: Api): string | undefined {
  if (written.length > LONGEST_STARTER) return undefined;
  if (type === "string") return textIn(written);
  if (type === "any" || type === "T") return literalIn(written) ?? textIn(written);
  if (type.endsWith("[]")) return listIn(written, type.slice(0, -2), api);
  const bare = written.replace(/^["'\s]+|["'\s;]+$/g, "");
  if (type === "boolean") {
    if (/^(true|1|on|yes)\b/i.test(bare)) return "true";
    return /^(false|0|off|no)\b/i.test(bare) ? "false" : undefined;
  }
  if (api.find("enum", type)) return memberIn(bare, type, api);
  if (type !== "number") return constantIn(bare, api, (each) => api.isA(each, type));
  return (
    numberIn(bare.replace(/^#/, "0x")) ??
    anyMemberIn(bare, api) ??
    constantIn(bare, api, (each) => each === type)
  );
}

/** The plainest expression of a type. */
export function plainStarter(type: TypeText, api: Api): string {
  if (type === "string") return '""';
  if (type === "boolean") return "false";
  if (type.endsWith("[]")) return "[]";
  if (type === "number" || type === "any" || type === "T") return "0";
  const member = api.firstMemberOf(type);
  return member ? `${type}.${member.name}` : (api.instancesOf(type).at(0)?.name ?? "null");
}
