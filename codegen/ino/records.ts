// Enums, structs, classes and names for types.
import type { Node } from "web-tree-sitter";
import { atom, item } from "../cpp/code";
import { fits, type NumberType } from "../numbers/number-types";
import { around, only } from "../numbers/ranges";
import {
  declared,
  fixedNumber,
  functionType,
  MOST_ITEMS,
  namedType,
  specifiedType,
} from "./declarators";
import { definitionOf, functionBody, functionDeclarator, signatureOf } from "./functions";
import { braced, line, type Line } from "./lines";
import { field, hasWord, parts } from "./parse";
import type { Reader } from "./reader";
import { refuse } from "./refusals";
import { initial } from "./storing";
import { countOf, sized, typeText, VOID, type NumberCType, type RecordCType } from "./types";
import { valueOf, type Value } from "./values";

function register(r: Reader, node: Node, type: NumberCType | RecordCType): void {
  const name = node.childForFieldName("name");
  if (name && r.types.has(name.text)) refuse(name, "twice");
  r.types.set(name?.text ?? `at ${node.startIndex}`, type);
}

/** The lines for a specifier that has a body. `alias` names a struct that has no name of its own. */
export function defineType(r: Reader, node: Node, alias?: string): Line[] {
  const body = node.childForFieldName("body");
  if (!body) return [];
  const own = node.childForFieldName("name")?.text ?? alias;
  const lines =
    node.type === "enum_specifier"
      ? enumLines(r, node, body, own)
      : recordLines(r, node, body, own);
  if (r.isAtTop) return lines;
  r.hoisted.push(...lines);
  return [];
}

export function defineAlias(r: Reader, node: Node): Line[] {
  const isUsing = node.type === "alias_declaration";
  const source = isUsing ? field(node, "type") : node;
  const declarator = source.childForFieldName("declarator");
  const lines = defineType(
    r,
    field(source, "type"),
    declarator?.type === "type_identifier" ? declarator.text : undefined,
  );
  const { type, name } = declared(r, specifiedType(r, source), declarator);
  r.types.set((isUsing ? field(node, "name") : name!).text, type);
  return lines;
}

function enumLines(r: Reader, node: Node, body: Node, own: string | undefined): Line[] {
  const base = node.childForFieldName("base");
  const stated = base ? namedType(r, base.text) : sized(r.chip.int);
  const width: NumberType = stated?.kind === "number" ? stated.type : refuse(base!, "types");
  const enumName = own && r.nameFor(own);
  const type: NumberCType = { ...sized(width), enumName };
  const isScoped = hasWord(node, "class") || hasWord(node, "struct");
  const members = new Map<string, Value>();
  register(r, node, type);
  r.enums.set(own ?? "", members);
  let next = 0;
  const lines = r.comments.among(parts(body), body.startIndex, body.endIndex, (member) => {
    const name = field(member, "name");
    const written = member.childForFieldName("value");
    const value = written ? fixedNumber(r, written) : next;
    if (!fits(around(value), width) || !fits(around(value), "int32")) refuse(member, "construct");
    const plain = enumName ? r.nameFor(name.text) : r.variableName(name);
    const constant = {
      ...valueOf(atom(enumName ? `${enumName}.${plain}` : plain), type),
      range: only(value),
    };
    members.set(name.text, constant);
    if (!isScoped) r.declare(name, constant);
    const text = enumName
      ? `${plain}${value === next ? "" : ` = ${value}`},`
      : `const ${plain} = ${value}`;
    next = value + 1;
    return [line(member, text)];
  });
  return enumName ? braced(node, `enum ${enumName}`, lines) : lines;
}

function isMethod(member: Node): boolean {
  const declarator = functionDeclarator(member);
  return (
    declarator !== undefined && field(declarator, "declarator").type !== "parenthesized_declarator"
  );
}

function readFields(r: Reader, type: RecordCType, member: Node): void {
  if (member.type !== "field_declaration" || hasWord(member, "static")) refuse(member, "construct");
  const base = specifiedType(r, member);
  const nodes = parts(member);
  for (const declarator of member.childrenForFieldName("declarator")) {
    const { type: inner, name, borrows } = declared(r, base, declarator);
    const after = nodes[nodes.findIndex((each) => each.equals(declarator)) + 1];
    if (after?.type === "bitfield_clause") refuse(member, "construct");
    if (inner === type || (borrows && inner.kind !== "text" && inner.kind !== "function"))
      refuse(member, "pointer");
    const start = member.childrenForFieldName("default_value").find((each) => after?.equals(each));
    type.fields.set(name!.text, { name: r.nameFor(name!.text), type: inner, start });
  }
}

function recordLines(r: Reader, node: Node, body: Node, own: string = r.fresh("Record")): Line[] {
  const odd = parts(node).find((each) => each.type === "base_class_clause");
  if (odd) refuse(odd, "construct");
  const type: RecordCType = {
    kind: "record",
    name: r.nameFor(own),
    fields: new Map(),
    methods: new Map(),
  };
  register(r, node, type);
  const members = parts(body).filter((member) => member.type !== "access_specifier");
  for (const member of members.filter((each) => !isMethod(each))) readFields(r, type, member);
  if (countOf(type) > MOST_ITEMS) refuse(node, "tooLong");
  const methods = members.filter(isMethod);
  if (methods.length > 0) readMethods(r, type, own, methods);
  const fieldLines = (member: Node): Line[] =>
    member.childrenForFieldName("declarator").map((declarator) => {
      const [first] = declarator.descendantsOfType("field_identifier");
      const { name, type: inner, start } = type.fields.get(first.text)!;
      const isMadeLater =
        type.construct && inner.kind === "record" && inner.construct?.params.length && !start;
      const value =
        type.construct && !isMadeLater ? ` = ${item(initial(r, inner, start, member))}` : "";
      return line(member, `${name}: ${typeText(inner)}${value}`);
    });
  if (methods.length === 0) {
    return braced(
      node,
      `interface ${type.name}`,
      r.comments.among(members, body.startIndex, body.endIndex, fieldLines),
    );
  }
  if (!r.isAtTop) refuse(node, "construct");
  const head = r.later(node, () => {
    const write = (member: Node): Line[] =>
      isMethod(member) ? methodLines(r, type, own, member) : fieldLines(member);
    return braced(
      node,
      `class ${type.name}`,
      r.comments.among(members, body.startIndex, body.endIndex, write),
    );
  });
  return [head];
}

function methodName(member: Node): Node {
  return field(functionDeclarator(member)!, "declarator");
}

function readMethods(r: Reader, type: RecordCType, own: string, methods: readonly Node[]): void {
  const seen = new Set<string>();
  type.construct = { kind: "function", params: [], result: VOID };
  for (const member of methods) {
    const name = methodName(member);
    if (seen.has(name.text)) refuse(name, "twice");
    if (hasWord(member, "static") || name.type === "destructor_name") refuse(member, "construct");
    seen.add(name.text);
    if (name.text === own) type.construct = functionType(r, VOID, functionDeclarator(member)!);
    else type.methods.set(name.text, { name: r.nameFor(name.text), type: signatureOf(r, member) });
  }
}

function methodLines(r: Reader, type: RecordCType, own: string, member: Node): Line[] {
  const name = methodName(member);
  const definition =
    member.type === "function_definition" ? member : definitionOf(r, `${own}::${name.text}`);
  if (!definition) return refuse(name, "unknown");
  r.owner = type;
  const lines = r.inBlock(() => {
    for (const [written, each] of [...type.fields, ...type.methods]) {
      r.declare(
        { text: written, line: 0 },
        { ...valueOf(atom(`this.${each.name}`), each.type), isPlace: true },
      );
    }
    const given = parts(
      parts(definition).find((each) => each.type === "field_initializer_list") ?? null,
    ).map(parts);
    for (const [target] of given) if (!type.fields.has(target.text)) refuse(target, "unknown");
    // C++ sets the fields in the order of their declarations, however the list has them.
    const starts = (): Line[] =>
      [...type.fields].flatMap(([written, { name: place, type: inner }]) => {
        const start = given.find(([target]) => target.text === written)?.[1];
        return start
          ? [line(start, `this.${place} = ${item(initial(r, inner, start, start))}`)]
          : [];
      });
    return functionBody(
      r,
      definition,
      name.text === own ? "constructor" : r.nameFor(name.text),
      starts,
    );
  });
  r.owner = undefined;
  return lines;
}
