// Structs, classes, unions and names for types.
import type { Node } from "web-tree-sitter";
import { bitsOf } from "../numbers/number-types";
import { packUnion } from "./bits";
import { isConstructMethod, methodsLines } from "./classes";
import { declared, fixedNumber, MOST_ITEMS, specifiedType } from "./declarators";
import { enumLines } from "./enums";
import { CONSTRUCTORS, fullNameOf, noteFunction } from "./functions";
import { braced, line, type Line } from "./lines";
import { field, hasWord, parts } from "./parse";
import { holderType } from "./pointers";
import { spaceOf, type Reader } from "./reader";
import { refuse } from "./refusals";
import { countOf, isObject, isPlain, typeText, type NumberCType, type RecordCType } from "./types";
import { staticMemberLines } from "./variables";

export function register(
  r: Reader,
  node: Node,
  type: NumberCType | RecordCType,
  own?: string,
): void {
  const name = node.childForFieldName("name");
  if (name && r.types.has(r.space + name.text)) refuse(name, "twice");
  r.types.set(`at ${node.startIndex}`, type);
  if (own) r.types.set(r.space + own, type);
}

/** C++ lets a variable have the name of a type, as in `enum mood {…}; byte mood;`. */
export function typeName(r: Reader, own: string): string {
  const full = r.space + own;
  if (r.findings.has("renamed", full))
    return r.fresh(/^[a-z]/.test(own) ? own[0].toUpperCase() + own.slice(1) : `${own}Type`);
  const name = r.nameFor(full);
  r.effects.afterwards(() => r.valueNames.has(name) && r.findings.add("renamed", full));
  return name;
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
  const declarators = isUsing
    ? [source.childForFieldName("declarator")]
    : source.childrenForFieldName("declarator");
  const [first] = declarators;
  const lines = defineType(
    r,
    field(source, "type"),
    first?.type === "type_identifier" ? first.text : undefined,
  );
  for (const declarator of declarators) {
    const { type, name, borrows } = declared(r, specifiedType(r, source), declarator);
    // The type alone wouldn't say that it is not a copy.
    if (borrows && (isObject(type) || isPlain(type))) refuse(node, "pointer");
    r.types.set(r.space + (isUsing ? field(node, "name") : name!).text, type);
  }
  return lines;
}

function readFields(r: Reader, type: RecordCType, member: Node): void {
  const base = specifiedType(r, member);
  const nodes = parts(member);
  const declarators = member.childrenForFieldName("declarator");
  const clauses = nodes.filter((each) => each.type === "bitfield_clause");
  let widths = 0;
  for (const declarator of declarators) {
    const { type: inner, name, borrows } = declared(r, base, declarator);
    const after = nodes[nodes.findIndex((each) => each.equals(declarator)) + 1];
    if (inner === type || (borrows && inner.kind !== "text" && inner.kind !== "function"))
      refuse(member, "pointer");
    const width = after?.type === "bitfield_clause" ? fixedNumber(r, parts(after)[0]) : undefined;
    const most =
      inner.kind === "number" && inner.type !== "float32"
        ? bitsOf(inner.type)
        : Number(inner.kind === "bool") * 8;
    if (width !== undefined && (width < 1 || width > most)) refuse(member, "construct");
    widths += Number(width !== undefined);
    const start = member.childrenForFieldName("default_value").find((each) => after?.equals(each));
    const key = name!.endIndex;
    const isCell = r.findings.has("cell", key);
    type.fields.set(name!.text, {
      name: r.nameFor(name!.text),
      type: inner,
      start,
      key,
      isCell,
      width,
    });
  }
  if (clauses.length > widths) refuse(member, "construct");
}

/** Whether a field's first value names another field, and so needs an object to be worked out in. */
function refersToItself({ fields }: RecordCType): boolean {
  return [...fields.values()].some(({ start }) =>
    start
      ?.descendantsOfType(["identifier", "this"])
      .some(({ text }) => text === "this" || fields.has(text)),
  );
}

function recordLines(r: Reader, node: Node, body: Node, given?: string): Line[] {
  const odd = parts(node).find((each) => each.type === "base_class_clause");
  if (odd) refuse(odd, "construct");
  const own = given ?? r.fresh("Record");
  const type: RecordCType = {
    kind: "record",
    name: typeName(r, own),
    space: `${r.space}${own}::`,
    end: node.endIndex,
    fields: new Map(),
    methods: new Map(),
    isClass: false,
  };
  register(r, node, type, own);
  const isUnion = node.type === "union_specifier";
  const members = parts(body).filter(
    (member) => member.type !== "access_specifier" && member.type !== "friend_declaration",
  );
  const nameless: RecordCType[] = [];
  const readMember = (member: Node): Line[] => {
    const method = fullNameOf(member, type.space);
    if (method) return noteMethod(r, type, member, method);
    if (member.type === "type_definition" || member.type === "alias_declaration")
      return defineAlias(r, member);
    if (member.type !== "field_declaration") refuse(member, "construct");
    if (hasWord(member, "static")) return staticMemberLines(r, member);
    const specifier = field(member, "type");
    const lines = defineType(r, specifier);
    const isNameless =
      /^(struct|union)_specifier$/.test(specifier.type) && !specifier.childForFieldName("name");
    if (isNameless && !member.childForFieldName("declarator"))
      nameless.push(
        isUnion ? (specifiedType(r, member) as RecordCType) : refuse(member, "construct"),
      );
    readFields(r, type, member);
    return isUnion && isNameless ? [] : lines;
  };
  const inner = r.isAtTop
    ? r.within(type.space, Infinity, () => members.flatMap(readMember))
    : members.flatMap(readMember);
  if (countOf(type) > MOST_ITEMS) refuse(node, "tooLong");
  const needsObject = refersToItself(type);
  const hasMethods = type.methods.size > 0 || needsObject;
  if (hasMethods && (isUnion || !r.isAtTop)) refuse(node, "construct");
  if (isUnion) packUnion(r, type, nameless, node);

  const fieldLines = (from: Node): Line[] =>
    [...type.fields.values()]
      .filter(({ key }) => from === node || (key > from.startIndex && key <= from.endIndex))
      .map(({ name, type: held, isCell }) =>
        line(from, `${name}: ${typeText(holderType(held, isCell))}`),
      );
  const interfaceLines = (): Line[] =>
    braced(
      node,
      `interface ${type.name}`,
      isUnion
        ? fieldLines(node)
        : hasMethods
          ? members.flatMap((each, i) =>
              type.methods.has(each.id)
                ? []
                : r.comments.around(each, members[i - 1]?.endIndex ?? body.startIndex, () =>
                    fieldLines(each),
                  ),
            )
          : r.comments.among(members, body.startIndex, body.endIndex, fieldLines),
    );
  if (!hasMethods) return [...inner, ...interfaceLines()];
  type.isClass = !r.findings.has("plainRecord", type.space);
  if (needsObject && !type.isClass && !r.functions.has(type.space + CONSTRUCTORS))
    refuse(node, "copied", own);
  return [...inner, r.later(node, () => methodsLines(r, type, node, members, interfaceLines))];
}

function noteMethod(r: Reader, type: RecordCType, member: Node, written: string): Line[] {
  if (written.includes("~")) refuse(member, "construct");
  // `= default` asks for the constructor that a class with none has anyway.
  if (parts(member).some((each) => /^(default|delete)_method_clause$/.test(each.type))) {
    const isOnlyOne = !r.functions.has(written) && !type.methods.size;
    return isOnlyOne ? [] : refuse(member, "construct");
  }
  type.isMadeByMethod ||= isConstructMethod(member);
  const name = isConstructMethod(member) ? spaceOf(written) + CONSTRUCTORS : written;
  noteFunction(r, name, member);
  type.methods.set(member.id, name);
  return [];
}
