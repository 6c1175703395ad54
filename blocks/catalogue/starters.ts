// The shadows that a fresh block holds, read from its parameters' `starter` expressions.
import type { Param, TypeText } from "../../runtime/api/declaration";
import { argumentsOf, blockTypeOf, lastPartOf, openMemberTypeOf, ownerOf } from "./api";
import type { Api } from "./api";
import { booleanBlock, numberBlock, textBlock, variableBlock } from "./parts";
import type { BlockJson, BlockState } from "./stored";

const PICTURE_EDITORS = ["leds", "pixels"];
const TOKEN = /"(?:\\.|[^"\\])*"|`[^`]*`|-?[\p{ID_Continue}$.]+|\S/gu;

export function holdsPicture({ editor }: Pick<Param, "editor">): boolean {
  return editor !== undefined && PICTURE_EDITORS.includes(editor);
}

/** The rows of a picture as its field holds them: without spaces. */
export function pictureRows(text: string): string {
  const rows = text.split("\n").map((row) => row.replace(/\s/g, ""));
  return rows.filter(Boolean).join("\n");
}

/** The state that gives a literal the field that its parameter asks for. */
export function editorState({ editor, range }: Partial<Param>): BlockState | undefined {
  return editor || range ? { ...(editor && { editor }), ...(range && { range }) } : undefined;
}

export function enumBlock(name: string, member: string): BlockJson {
  return { type: blockTypeOf({ kind: "enum", name }), fields: { MEMBER: member } };
}

export function openMemberBlock(name: string, member: string): BlockJson {
  return { type: openMemberTypeOf(name), fields: { MEMBER: member } };
}

/** The plainest value of a type, if a block can show one. */
export function plainValue(
  type: TypeText,
  api: Api,
  hints: Partial<Param> = {},
): BlockJson | undefined {
  if (type === "number" || type === "any" || type === "T")
    return numberBlock(0, editorState(hints));
  if (type === "string") return textBlock("", editorState(hints));
  if (type === "boolean") return booleanBlock(false);
  if (type.endsWith("[]") && !type.includes("=>")) return { type: "list" };
  const alias = api.find("alias", type);
  if (alias) return plainValue(alias.type, api, hints);
  const member = api.firstMemberOf(type);
  return member && enumBlock(type, member.name);
}

/** What stands for the object of a member: a text, a fixed instance, or a variable named for its class. */
export function objectShadow(className: string, api: Api): BlockJson {
  const primitive = { String: "string", Number: "number", Boolean: "boolean" }[className];
  if (primitive) return plainValue(primitive, api)!;
  const instance = api.instancesOf(className).at(0);
  if (instance) return { type: blockTypeOf(instance) };
  return variableBlock(api.variableFor(api.find("class", className) ?? { name: className }));
}

export function shadowFor(param: Param, api: Api): BlockJson | undefined {
  if (param.starter !== undefined) return readStarter(param.starter.match(TOKEN) ?? [], param, api);
  if (api.find("class", param.type)) return objectShadow(param.type, api);
  return plainValue(param.type, api, param);
}

/** Takes one expression off the front of the tokens: a literal, a name, a list or a call. */
function readStarter(tokens: string[], param: Partial<Param>, api: Api): BlockJson | undefined {
  const token = tokens.shift() ?? "";
  if (/^["`]/.test(token)) {
    const text = token[0] === "`" ? token.slice(1, -1) : (JSON.parse(token) as string);
    if (!holdsPicture(param)) return textBlock(text, editorState(param));
    return { type: "picture", extraState: editorState(param), fields: { ROWS: pictureRows(text) } };
  }
  if (/^-?\.?\d/.test(token)) {
    return numberBlock(token, editorState(token.startsWith("0b") ? { editor: "bits" } : param));
  }
  if (token === "true" || token === "false") return booleanBlock(token === "true");
  if (token === "null" || token === "undefined")
    return { type: "nothing", fields: { WHICH: token } };
  if (token === "[") return readItems(tokens, "]", api);
  if (token === "{") return readItems(tokens, "}", api);
  if (token === "new") return readCall(tokens.shift()!, "constructor", tokens, api);
  if (tokens[0] === "(") return readCall(token, "function", tokens, api);
  if (api.find("constant", token)) return { type: blockTypeOf({ kind: "constant", name: token }) };
  if (api.openEnums.has(ownerOf(token))) return openMemberBlock(ownerOf(token), lastPartOf(token));
  if (api.find("enum", ownerOf(token))) return enumBlock(ownerOf(token), lastPartOf(token));
  return /^[\p{ID_Continue}$]+$/u.test(token) ? variableBlock(token) : undefined;
}

function readEach(tokens: string[], close: string, read: (index: number) => void): number {
  let count = 0;
  while (tokens.length > 0 && tokens[0] !== close) {
    read(count++);
    if (tokens[0] === ",") tokens.shift();
  }
  tokens.shift();
  return count;
}

function readItems(tokens: string[], close: string, api: Api): BlockJson {
  const [fields, inputs]: [BlockJson["fields"] & {}, BlockJson["inputs"] & {}] = [{}, {}];
  const count = readEach(tokens, close, (i) => {
    if (close === "}") fields[`KEY${i}`] = tokens.splice(0, 2)[0];
    inputs[`ITEM${i}`] = { shadow: readStarter(tokens, {}, api) };
  });
  return { type: close === "}" ? "object" : "list", extraState: { count }, fields, inputs };
}

function readCall(
  name: string,
  kind: "function" | "constructor",
  tokens: string[],
  api: Api,
): BlockJson | undefined {
  const callable = api.find(kind, name);
  if (!callable) return undefined;
  const inputs: BlockJson["inputs"] = {};
  tokens.shift();
  const count = readEach(tokens, ")", (i) => {
    const { input, param } = argumentsOf(callable, { count: i + 1 })[i];
    inputs[input] = { shadow: readStarter(tokens, param, api) };
  });
  return { type: blockTypeOf(callable), extraState: { count }, inputs };
}
