import type { Node } from "web-tree-sitter";
import { atom, item } from "../cpp/code";
import { fits } from "../numbers/number-types";
import {
  checkBorrowed,
  declared,
  isAuto,
  namedType,
  specifiedType,
  type Declared,
} from "./declarators";
import { expression } from "./expressions";
import { braced, line, type Line } from "./lines";
import { field, hasWord, parts } from "./parse";
import type { Reader } from "./reader";
import { defineType } from "./records";
import { refuse } from "./refusals";
import { initial, isWhole, record, storedAs } from "./storing";
import { isObject, typeText, VOID, type CType } from "./types";
import { constantOf, converted, settled, valueOf, type Num, type Value } from "./values";

/** `Light lamp(pin);` looks like a prototype, until one knows that `pin` is no type. */
function constructorArguments(r: Reader, declarator: Node): Node[] | undefined {
  if (declarator.type !== "function_declarator") return undefined;
  const args = parts(field(declarator, "parameters")).map((param) =>
    parts(param).length === 1 ? parts(param)[0] : param,
  );
  const areValues = args.every(
    (each) => each.type === "type_identifier" && !namedType(r, each.text),
  );
  return args.length > 0 && areValues ? args : undefined;
}

export function declarationLines(r: Reader, node: Node): Line[] {
  const definition = defineType(r, field(node, "type"));
  const base = isAuto(node) ? VOID : specifiedType(r, node);
  if (hasWord(node, "extern")) return definition;
  return [
    ...definition,
    ...node
      .childrenForFieldName("declarator")
      .flatMap((each) => variableLines(r, node, base, each)),
  ];
}

function variableLines(r: Reader, declaration: Node, base: CType, declarator: Node): Line[] {
  const args = constructorArguments(r, declarator);
  const written: Declared = args
    ? { type: base, name: field(declarator, "declarator") }
    : declared(r, base, declarator);
  const name = written.name ?? refuse(declarator, "syntax");
  const isPrototype = !args && name.parent!.type === "function_declarator";
  if (isPrototype) return [];
  if (written.type.kind === "serial") {
    r.declare(name, valueOf(atom(name.text), written.type));
    return [];
  }
  const isConst = hasWord(declaration, "const") || hasWord(declaration, "constexpr");
  const [type, value] =
    args && base.kind === "record"
      ? [base, record(r, base, args, declarator)]
      : firstValue(r, written, isAuto(declaration), declarator);
  if (type.kind === "void" || (args && base.kind !== "record")) refuse(declarator, "types");
  checkBorrowed(declarator, type, written.borrows);

  const isStatic = hasWord(declaration, "static") && !r.isAtTop;
  const isFixed = isWhole(type) || (isConst && !written.borrows);
  const isSteady = isStatic && isKnownAtStart(r, written.start);
  const own = isStatic ? staticName(r, declaration, name) : r.variableName(name);
  const constant =
    isFixed && type.kind === "number" ? converted(value as Num, type.type) : undefined;
  const isBare =
    isAuto(declaration) && isFixed && type.kind === "number" && constant!.benchType === "int32";
  const place: Value = {
    ...valueOf(atom(own), type),
    isPlace: !isFixed || isWhole(type),
    isPointer: written.isPointer || value.isPointer,
  };
  const range =
    constant && !value.acts && constantOf(constant) !== undefined ? constant.range : place.range;
  r.declare(name, { ...place, range, benchType: isBare ? "int32" : place.benchType });

  const isClear = type.kind === "bool" || type.kind === "native" || type.kind === "text" || isBare;
  const head = `${own}${isClear ? "" : `: ${typeText(type)}`}`;
  const statement = line(
    declarator,
    `${isFixed ? "const" : "let"} ${head} = ${item(isBare ? constant! : value)}`,
  );
  if (!isStatic) return [statement];
  if (isSteady) {
    r.hoisted.push(statement);
    return [];
  }
  // C++ works this one out when its line is first reached.
  if (isWhole(type) || type.kind === "list") refuse(declarator, "involved");
  const isSet = r.fresh(`${own}IsSet`);
  r.hoisted.push(
    line(declarator, `let ${head} = ${initial(r, type, undefined, declarator).text}`),
    line(declarator, `let ${isSet} = false`),
  );
  return braced(declarator, `if (!${isSet})`, [
    line(declarator, `${isSet} = true`),
    line(declarator, `${own} = ${item(value)}`),
  ]);
}

function firstValue(
  r: Reader,
  { type, start, borrows }: Declared,
  isInferred: boolean,
  at: Node,
): [CType, Value] {
  if (isInferred) {
    const value = expression(r, start ?? refuse(at, "syntax"));
    if (value.type.kind === "list") return [{ ...value.type, length: undefined }, value];
    const isWide = value.type.kind === "number" && !fits(value.range, value.type.type);
    return [
      value.type,
      isObject(value.type) && !borrows && !value.isPointer
        ? initial(r, value.type, start, at)
        : isWide
          ? settled(value as Num)
          : value,
    ];
  }
  if (
    type.kind === "list" &&
    type.element.kind === "number" &&
    type.element.isChar &&
    start?.type === "string_literal"
  ) {
    return [{ kind: "text" }, expression(r, start)];
  }
  if (borrows) return [type, storedAs(expression(r, start ?? refuse(at, "pointer")), type, start!)];
  const value = initial(r, type, start, at);
  if (type.kind === "list" && start && start.type !== "initializer_list") refuse(at, "types");
  return [type.kind === "list" ? value.type : type, value];
}

/** Whether a first value is made of nothing but literals and global constants. */
function isKnownAtStart(r: Reader, start: Node | undefined): boolean {
  return (start?.descendantsOfType("identifier") ?? []).every(({ text }) => {
    const own = r.lookUp(text);
    const api = r.api(text);
    if (own) return own === r.global(text) && !own.isPlace;
    return !r.functions.has(text) && (api?.kind === "constant" || /^(dim|makeColor)/.test(text));
  });
}

/** A static variable moves to the top, and takes its function's name along. */
function staticName(r: Reader, declaration: Node, name: Node): string {
  let owner = declaration;
  while (owner.parent && owner.type !== "function_definition") owner = owner.parent;
  const [first] = field(owner, "declarator").descendantsOfType(["identifier", "field_identifier"]);
  return r.fresh(`${first.text}_${name.text}`);
}
