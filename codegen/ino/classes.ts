// A struct or class with methods becomes a class. The bench can't copy one, or make one without its
// single constructor, so where a sketch needs that it becomes an interface and functions that take it.
import type { Node } from "web-tree-sitter";
import { CONSTRUCTOR } from "../cpp/calls";
import { atom, item } from "../cpp/code";
import { areConstant, BORROWED, type Subject } from "./effects";
import {
  callablesOf,
  CONSTRUCTORS,
  functionDeclarator,
  functionLines,
  plainFunctionLines,
} from "./functions";
import { firstFillings } from "./fillings";
import { fillInOneLine } from "./globals";
import { braced, line, type Line } from "./lines";
import { field, parts } from "./parse";
import { memberOf } from "./places";
import { heldValue, holderType } from "./pointers";
import type { Callable, Reader } from "./reader";
import { refuse } from "./refusals";
import { overwriteLines } from "./statements";
import { fieldValue, madeOf, zeroOf } from "./storing";
import { awaitsConstructor, typeText, type CType, type Member, type RecordCType } from "./types";
import { valueOf, type Value } from "./values";

/** What making an object touches besides its constructor: the first values of its fields. */
export function makerOf({ space }: RecordCType): Subject {
  return { key: `fields of ${space}`, at: -1, isConstant: true };
}

/** `Ball& construct(…) { …; return *this; }`, which is how our own sketches write a constructor. */
export function isConstructMethod(node: Node): boolean {
  const name = functionDeclarator(node)?.childForFieldName("declarator")?.text ?? "";
  return (
    name.split("::").at(-1) === CONSTRUCTOR &&
    node.childForFieldName("declarator")?.type === "reference_declarator"
  );
}

function holdsClass(type: CType): boolean {
  if (type.kind === "list") return holdsClass(type.element);
  if (type.kind !== "record") return false;
  return type.isClass || [...type.fields.values()].some((each) => holdsClass(each.type));
}

/** Reads with the object's fields in reach. */
function asMember<T>(r: Reader, type: RecordCType, name: string, at: Node, read: () => T): T {
  const position = Math.max(at.startIndex, type.end);
  return r.within(type.space, position, () =>
    r.inBlock(() => {
      const self = { ...valueOf(atom(name), type), isPlace: true, origin: name, root: BORROWED };
      for (const written of type.fields.keys())
        r.declare({ text: written, line: 0 }, memberOf(r, self, at, written));
      r.self = self;
      try {
        return read();
      } finally {
        r.self = undefined;
      }
    }),
  );
}

/** What a constructor's list gives each field. */
function listedIn(type: RecordCType, constructor: Callable | undefined): Map<string, Node> {
  const list = parts(constructor?.definition ?? null).find(
    (each) => each.type === "field_initializer_list",
  );
  const entries = parts(list ?? null).map(parts);
  for (const [target] of entries) if (!type.fields.has(target.text)) refuse(target, "unknown");
  return new Map(entries.map(([target, start]) => [target.text, start]));
}

function startOf(
  r: Reader,
  type: RecordCType,
  member: Member,
  listed: Node | undefined,
  at: Node,
): Value {
  if (listed) return fieldValue(r, member, listed, listed);
  const { self } = r;
  // A field's own first value doesn't see the constructor's parameters.
  const value = asMember(r, type, self!.text, at, () => fieldValue(r, member, member.start, at));
  r.self = self;
  return value;
}

/** The fields' lines, and the values of those that are left to the constructor. */
function classLines(r: Reader, type: RecordCType, node: Node, members: readonly Node[]): Line[] {
  const [constructor] = callablesOf(r, type.space + CONSTRUCTORS);
  const listed = listedIn(type, constructor);
  const left = new Set<string>();
  const fieldLines = new Map<number, Line>();
  for (const [written, member] of type.fields) {
    const isAssigned =
      type.isMadeByMethod && awaitsConstructor(member.type)
        ? firstFillings(r, constructor.definition, `this->${written}`, member.type)
        : undefined;
    if (isAssigned) fillInOneLine(r, `this.${member.name}`, isAssigned);
    const [value, span] = r.effects.during(() =>
      listed.has(written) || isAssigned
        ? undefined
        : asMember(r, type, "this", node, () => fieldValue(r, member, member.start, node)),
    );
    const touches = r.effects.in(span);
    r.effects.define(makerOf(type), touches);
    // C++ sets the fields in the order of their declarations, however the list has them.
    const mustWait =
      left.size > 0 && !(areConstant(touches) && !/\bthis\b/.test(value?.text ?? ""));
    if (listed.has(written) || mustWait) left.add(written);
    const first =
      value && !mustWait
        ? value
        : holdsClass(member.type)
          ? undefined
          : heldValue(zeroOf(r, member.type, node), member.type, member.isCell);
    const head = `${member.name}: ${typeText(holderType(member.type, member.isCell))}`;
    fieldLines.set(member.key, line(node, first ? `${head} = ${item(first)}` : head));
  }
  const starts = (): Line[] =>
    [...left].map((written) => {
      const member = type.fields.get(written)!;
      const value = startOf(r, type, member, listed.get(written), node);
      return line(listed.get(written) ?? node, `this.${member.name} = ${item(value)}`);
    });
  const write = (member: Node): Line[] => {
    const callable = definedBy(r, type, member);
    if (!callable)
      return [...fieldLines].flatMap(([key, each]) =>
        key > member.startIndex && key <= member.endIndex ? line(member, each.text) : [],
      );
    if (!callable.owner) return [];
    const first = callable === constructor ? starts : undefined;
    return asMember(r, type, "this", callable.definition, () =>
      functionLines(r, callable, { head: callable.name, first }),
    );
  };
  const body = field(node, "body");
  return braced(
    node,
    `class ${type.name}`,
    r.comments.among(members, body.startIndex, body.endIndex, write),
  );
}

/** The definition that goes with a method's place in its class. */
function definedBy(r: Reader, type: RecordCType, member: Node): Callable | undefined {
  const name = type.methods.get(member.id);
  if (name === undefined) return undefined;
  const inClass = r.functions.get(name)!.filter((each) => type.methods.has(each.id));
  // Each definition is written once, and overloads may change places.
  return callablesOf(r, name)[inClass.findIndex((each) => each.id === member.id)];
}

function constructorFunction(r: Reader, type: RecordCType, callable: Callable): Line[] {
  const { definition } = callable;
  const listed = listedIn(type, callable);
  const first = (): Line[] => {
    const self = r.self!;
    const later: Line[] = [];
    const items = [...type.fields].map(([written, member]): [string, Value] => {
      const zero = (): Value =>
        heldValue(zeroOf(r, member.type, definition), member.type, member.isCell);
      if (type.isMadeByMethod) return [member.name, zero()];
      const value = startOf(r, type, member, listed.get(written), definition);
      const needsSelf = new RegExp(`\\b${self.text}\\b`).test(value.text);
      if (!needsSelf && (later.length === 0 || !value.acts)) return [member.name, value];
      const holder = valueOf(
        atom(`${self.text}.${member.name}`),
        holderType(member.type, member.isCell),
      );
      later.push(...overwriteLines(r, holder, value, definition));
      return [member.name, zero()];
    });
    return [
      line(definition, `const ${self.text}: ${type.name} = ${madeOf(type, items).text}`),
      ...later,
    ];
  };
  return functionLines(r, callable, { head: `function ${callable.name}`, first, made: r.self });
}

function methodFunction(r: Reader, type: RecordCType, callable: Callable, name: string): Line[] {
  if (!callable.owner)
    return plainFunctionLines(r, callable, Math.max(callable.definition.startIndex, type.end));
  const self = r.selfName;
  return asMember(r, type, self, callable.definition, () =>
    name.endsWith(CONSTRUCTORS)
      ? constructorFunction(r, type, callable)
      : functionLines(r, callable, {
          head: `function ${callable.name}`,
          firstParams: [`${self}: ${type.name}`],
        }),
  );
}

/** `interfaceLines` gives the fields of one that is no class. */
export function methodsLines(
  r: Reader,
  type: RecordCType,
  node: Node,
  members: readonly Node[],
  interfaceLines: () => Line[],
): Line[] {
  const constructors = callablesOf(r, type.space + CONSTRUCTORS);
  if (constructors.length > 1) r.findings.add("plainRecord", type.space);
  for (const { definition } of type.isMadeByMethod ? constructors : []) {
    const last = parts(field(definition, "body")).at(-1);
    if (last?.text.replace(/\s/g, "") !== "return*this;") refuse(definition, "pointer");
    r.skipped.add(last.id);
  }
  const lines = type.isClass ? classLines(r, type, node, members) : interfaceLines();
  const functions = members.flatMap((member, i) => {
    const callable = definedBy(r, type, member);
    if (!callable || (type.isClass && callable.owner)) return [];
    const write = (): Line[] => methodFunction(r, type, callable, type.methods.get(member.id)!);
    return [
      line(member, ""),
      ...r.comments.around(member, members[i - 1]?.endIndex ?? member.startIndex, write),
    ];
  });
  return [...lines, ...functions];
}
