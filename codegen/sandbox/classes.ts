// Classes. A JavaScript constructor can't be a generator, so each class's own is a method.
import ts from "typescript";
import { keyFor, setterKeyFor } from "../../runtime/language/objects";
import { isWithin } from "../frontend/reach";
import { baseClassOf, isStatic, nameOf, searchFor } from "../frontend/syntax";
import type { Emitter } from "./emitter";
import { expression } from "./expressions";
import { functionCode, returnCode, routineCode } from "./functions";
import type { Routine } from "./routine";
import { begin, statements } from "./statements";

export const quotedKey = (name: string): string => JSON.stringify(keyFor(name));

/** How `Emitter.members` lists a method or an accessor. */
export function memberKey(kind: "method" | "get" | "set", name: string): string {
  return `${kind} ${name}`;
}

function addTo<K>(lists: Map<K, Routine[]>, key: K, routine: Routine): void {
  if (!lists.get(key)?.push(routine)) lists.set(key, [routine]);
}

const classesIn = searchFor(ts.isClassDeclaration);

/** Done before any code is written, since any call by a member's name may reach it. */
export function listMembers(e: Emitter, file: ts.SourceFile): void {
  const { leftOut, unreached } = e.checked;
  const isCompiled = (node: ts.Node): boolean =>
    !isWithin(node, leftOut) && !isWithin(node, unreached);
  for (const owner of classesIn(file).filter(isCompiled)) {
    e.classes.push(owner);
    for (const node of owner.members.filter(isCompiled)) listMember(e, node, owner);
  }
}

function listMember(e: Emitter, node: ts.ClassElement, owner: ts.ClassDeclaration): void {
  const hasCode = (ts.isMethodDeclaration(node) || ts.isAccessor(node)) && node.body;
  if (!hasCode || isStatic(node)) return;
  const kind = ts.isGetAccessor(node) ? "get" : ts.isSetAccessor(node) ? "set" : "method";
  addTo(e.members, memberKey(kind, nameOf(node)!), e.routineOf(node));
  for (let type: typeof owner | undefined = owner; type; type = baseClassOf(type, e.checker)) {
    const replaced = type.members.find((each) => !isStatic(each) && nameOf(each) === nameOf(node));
    if (replaced) addTo(e.overrides, replaced, e.routineOf(node));
  }
}

export function fieldsOf(
  node: ts.ClassDeclaration,
): (ts.PropertyDeclaration | ts.ParameterDeclaration)[] {
  const parameters = ownConstructor(node)?.parameters ?? [];
  return [
    ...parameters.filter((each) => ts.isParameterPropertyDeclaration(each, each.parent)),
    ...node.members.filter(ts.isPropertyDeclaration).filter((each) => !isStatic(each)),
  ];
}

function ownConstructor(node: ts.ClassDeclaration): ts.ConstructorDeclaration | undefined {
  return node.members.filter(ts.isConstructorDeclaration).find((each) => each.body);
}

/** What sets an object up: the nearest constructor, or a class whose fields have first values. */
export function initialiserOf(
  e: Emitter,
  node: ts.ClassDeclaration | undefined,
): ts.ConstructorDeclaration | ts.ClassDeclaration | undefined {
  if (!node) return undefined;
  const own = ownConstructor(node) ?? (fieldsOf(node).some((each) => each.initializer) && node);
  return own || initialiserOf(e, baseClassOf(node, e.checker));
}

export function initialiserKey(e: Emitter, node: ts.Node): string {
  return `new${e.routineOf(node).id}`;
}

export function classesCode(e: Emitter): string {
  const written = new Map<ts.ClassDeclaration, string>();
  const write = (node: ts.ClassDeclaration): void => {
    if (written.has(node)) return;
    const base = baseClassOf(node, e.checker);
    if (base) write(base);
    e.author = e.authorOf(node);
    const fields = fieldsOf(node).map(
      (field) => `${quotedKey(nameOf(field)!)} = ${e.numbers?.initial(field) ?? "void 0"};\n`,
    );
    const members = [initialiser(e, node), ...node.members.map((each) => member(e, each))];
    const head = `class ${e.variableOf(node).code} extends ${base ? e.variableOf(base).code : "R.Instance"}`;
    written.set(node, `${head} {\n${fields.join("")}${members.join("")}}\n`);
  };
  e.classes.forEach(write);
  return [...written.values()].join("");
}

/** On a board the inherited fields get theirs from each constructor on the way, again and again. */
function firstValues(e: Emitter, node: ts.ClassDeclaration): ReturnType<typeof fieldsOf> {
  const own = fieldsOf(node);
  if (!e.board) return own;
  const declared: ts.PropertyDeclaration[] = [];
  for (let each: typeof node | undefined = node; each; each = baseClassOf(each, e.checker)) {
    declared.unshift(...fieldsOf(each).filter(ts.isPropertyDeclaration));
  }
  return [...own.filter(ts.isParameter), ...declared];
}

/** As in MakeCode, the fields get their first values even before `super` is called. */
function initialiser(e: Emitter, node: ts.ClassDeclaration): string {
  const constructor = ownConstructor(node);
  const owner = constructor ?? node;
  if (initialiserOf(e, node) !== owner) return "";
  const { star, rest } = routineCode(e, e.routineOf(owner), constructor?.parameters ?? [], () => {
    const { author } = e;
    const fields = firstValues(e, node).map((field) => {
      e.author = e.authorOf(field);
      const target = `self[${quotedKey(nameOf(field)!)}]`;
      if (ts.isParameter(field)) return `${target} = ${e.variableOf(field).code};\n`;
      if (!field.initializer) return "";
      return `${begin(e, field)}${target} = ${expression(e, field.initializer)};\n`;
    });
    e.author = author;
    const body = statements(e, constructor?.body?.statements ?? []);
    return fields.join("") + body + returnCode(e, "self");
  });
  return `${star}${initialiserKey(e, owner)}${rest}\n`;
}

function member(e: Emitter, node: ts.ClassElement): string {
  if ((!ts.isMethodDeclaration(node) && !ts.isAccessor(node)) || !node.body) return "";
  if (e.checked.unreached.has(node)) return "";
  const { star, rest } = functionCode(e, node);
  if (isStatic(node)) {
    e.functions.push(`function${star} ${e.variableOf(node).code}${rest}`);
    return "";
  }
  const name = nameOf(node)!;
  if (ts.isMethodDeclaration(node)) return `${star}${quotedKey(name)}${rest}\n`;
  if (ts.isSetAccessor(node)) return `${star}${JSON.stringify(setterKeyFor(name))}${rest}\n`;
  const getter = e.freshName("get");
  return `${star}${getter}${rest}\nget ${quotedKey(name)}() { return this.${getter}(); }\n`;
}
