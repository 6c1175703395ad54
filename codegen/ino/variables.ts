import type { Node } from "web-tree-sitter";
import { atom, item } from "../cpp/code";
import { fits } from "../numbers/number-types";
import { declared, isAuto, namedType, specifiedType, type Declared } from "./declarators";
import { areConstant, BORROWED, type Span, type Subject } from "./effects";
import { expression } from "./expressions";
import { functionIn } from "./functions";
import { filledInSetup, fillInOneLine } from "./globals";
import { braced, line, type Line } from "./lines";
import { textOf } from "./literals";
import { field, hasWord, parts } from "./parse";
import { heldValue, holderType, placeIn } from "./pointers";
import type { Reader } from "./reader";
import { defineType } from "./records";
import { declarePointerParameter, pointerLines, referenceLines } from "./references";
import { refuse } from "./refusals";
import { overwriteLines } from "./statements";
import { initial, isWhole, ownValue, record, zeroOf } from "./storing";
import { isObject, isPlain, typeText, VOID, type CType, type Param } from "./types";
import { constantOf, converted, settled, valueOf, type Num, type Value } from "./values";
import { warnings } from "./warnings";

/** `Light lamp(pin);` looks like a prototype, until one knows that `pin` is no type. */
function constructorArguments(r: Reader, declarator: Node): Node[] | undefined {
  if (declarator.type !== "function_declarator") return undefined;
  const args = parts(field(declarator, "parameters")).map((param) =>
    parts(param).length === 1 ? parts(param)[0] : param,
  );
  const areValues = args.every(
    ({ type, text }) =>
      /^(type|qualified)_identifier$/.test(type) &&
      (r.lookUp(text) ?? (r.api(text) && !namedType(r, text))),
  );
  return args.length > 0 && areValues ? args : undefined;
}

export function declarationLines(r: Reader, node: Node): Line[] {
  const lines = defineType(r, field(node, "type"));
  for (const declarator of node.childrenForFieldName("declarator")) {
    const args = constructorArguments(r, declarator);
    if (!args && functionIn(declarator)) continue;
    const base = isAuto(node) ? VOID : specifiedType(r, node);
    const written: Declared = args
      ? { type: base, name: field(declarator, "declarator") }
      : declared(r, base, declarator);
    const name = written.name ?? refuse(declarator, "syntax");
    if (hasWord(node, "extern") && !written.start) promise(r, { ...written, name });
    else
      for (const each of variableLines(r, node, { ...written, name }, declarator, args))
        lines.push(each);
  }
  return lines;
}

/** A class's `static` variable is a global. One with no value here is defined outside the class. */
export function staticMemberLines(r: Reader, member: Node): Line[] {
  const [declarator, other] = member.childrenForFieldName("declarator");
  if (other || !r.isAtTop) refuse(member, "construct");
  const start = member.childForFieldName("default_value") ?? undefined;
  const written = { ...declared(r, specifiedType(r, member), declarator), start };
  const named = { ...written, name: written.name! };
  if (start) return variableLines(r, member, named, declarator);
  promise(r, named);
  return [];
}

export type Named = Declared & { readonly name: Node };

function promise(r: Reader, { name, type, borrows }: Named): void {
  if (!r.isAtTop || borrows || r.global(r.keyOf(name))) return;
  const root = { ...subjectFor(r, name, type), at: Infinity };
  r.promise(name, variableOf(r, r.variableName(name), type, root, name));
}

export function subjectFor(r: Reader, name: Node, type: CType): Subject {
  const key = r.isAtTop ? r.keyOf(name) : name.endIndex;
  const isShared = isWhole(type) || r.findings.has("cell", key);
  return { key, at: name.startIndex, isLocal: !r.isAtTop, isShared };
}

/** The place of a variable that the program calls `own`. */
export function variableOf(r: Reader, own: string, type: CType, root: Subject, at: Node): Value {
  const holder = { ...valueOf(atom(own), type), isPlace: true, origin: own, root, key: root.key };
  return placeIn(holder, r.findings.has("cell", root.key), at);
}

/** `let count: uint8 = 0`, without the type where the value makes it plain. */
export function declarationText(
  isFixed: boolean,
  own: string,
  type: CType | undefined,
  value: Value,
): string {
  const isClear = !type || type.kind === "bool" || type.kind === "native" || type.kind === "text";
  return `${isFixed ? "const" : "let"} ${own}${isClear ? "" : `: ${typeText(type)}`} = ${item(value)}`;
}

/** Declares a variable that starts with a value, and gives its line. */
export function localText(r: Reader, name: Node, own: string, type: CType, value: Value): string {
  const root = subjectFor(r, name, type);
  const isCell = r.findings.has("cell", root.key);
  r.declare(name, variableOf(r, own, type, root, name));
  return declarationText(isCell, own, holderType(type, isCell), heldValue(value, type, isCell));
}

/** Gives the parameters that it has in the program. `opening` takes lines for the body's start. */
export function declareParameter(r: Reader, param: Param, opening: Line[]): string[] {
  const { name, type, borrows, isReference } = param;
  const own = name ? r.variableName(name) : r.fresh("unused");
  if (
    isReference ||
    type.kind === "list" ||
    (borrows && !isPlain(type) && type.kind !== "function")
  )
    return declarePointerParameter(r, param, own);
  if (!name) return [`${own}: ${typeText(type)}`];
  const isCell = r.findings.has("cell", name.endIndex);
  const given = isCell ? r.fresh(`${own}Given`) : own;
  const text = localText(r, name, own, type, valueOf(atom(given), type));
  if (isCell) opening.push(line(name, text));
  return [`${given}: ${typeText(type)}`];
}

function variableLines(
  r: Reader,
  declaration: Node,
  written: Named,
  at: Node,
  args?: Node[],
): Line[] {
  const { name, start } = written;
  if (written.type.kind === "serial") {
    r.declare(name, valueOf(atom(name.text), written.type));
    return [];
  }
  const isStatic = hasWord(declaration, "static") && !r.isAtTop;
  const isConst = hasWord(declaration, "const") || hasWord(declaration, "constexpr");
  const isInferred = isAuto(declaration);
  const otherName =
    pointerLines(r, written, isInferred, at) ?? referenceLines(r, written, isInferred, isConst, at);
  if (otherName) return isStatic ? refuse(at, "involved") : otherName;

  const isBareGlobal = r.isAtTop && !start && !args && !r.findings.has("cell", r.keyOf(name));
  const madeInSetup = isBareGlobal ? filledInSetup(r, name.text, written.type) : undefined;
  const [[type, value], span] = r.effects.during((): [CType, Value] =>
    madeInSetup
      ? [written.type, valueOf(atom(""), written.type)]
      : firstValue(r, written, isInferred, at, args),
  );
  if (type.kind === "void") refuse(at, "types");
  const isPointer = written.isPointer === true && type.kind !== "list";
  const isSteady = isConst && !isPointer;
  const subject = subjectFor(r, name, type);
  const root: Subject = {
    ...subject,
    isLocal: subject.isLocal && !isStatic,
    isConstant: isSteady && areConstant(r.effects.in(span)),
  };
  const isCell = r.findings.has("cell", root.key);
  const own = isStatic ? staticName(r, declaration, name) : r.variableName(name);
  const constant =
    isSteady && type.kind === "number" ? converted(value as Num, type.type) : undefined;
  const isKnown = constant && !value.acts && constantOf(constant) !== undefined;
  const isLate = r.findings.has("late", root.key);
  const isBare = isInferred && constant?.benchType === "int32" && !isCell && !isLate;
  const place = variableOf(r, own, type, root, name);
  r.declare(name, {
    ...place,
    isPlace: !isSteady || isWhole(type),
    range: isKnown ? constant.range : place.range,
    benchType: isBare ? "int32" : place.benchType,
  });

  const isFixed = isCell || (isWhole(type) ? !r.findings.has("replaced", root.key) : isSteady);
  const declare = (first: Value, isFinal: boolean = true): Line =>
    line(
      at,
      declarationText(
        isCell || (isFixed && isFinal),
        own,
        isBare && isFinal ? undefined : holderType(type, isCell),
        heldValue(first, type, isCell),
      ),
    );
  const statement = declare(isBare ? constant : value);
  const setLater = (): [Line, Line] => [
    declare(zeroOf(r, type, at), false),
    line(at, `${place.text} = ${item(value)}`),
  ];
  if (madeInSetup) {
    fillInOneLine(r, `${isFixed ? "const" : "let"} ${own}: ${typeText(type)}`, madeInSetup);
    return [];
  }
  if (r.isAtTop) {
    r.globals.push({ root, name, span, isWhole: isWhole(type) });
    if (!isLate) return [statement];
    if (r.findings.has("early", root.key)) {
      r.lateLines.push(...overwriteLines(r, place, { ...value, type }, at));
      return [declare(zeroOf(r, type, at))];
    }
    const lines = isWhole(type) ? [statement] : setLater();
    r.lateLines.push(lines.pop()!);
    return lines;
  }
  if (!isStatic) {
    if (!start && !args && isPlain(type)) checkIsSetFirst(r, declaration, name);
    return [statement];
  }
  if (isKnownAtStart(r, span, at)) {
    r.hoisted.push(statement);
    return [];
  }
  // C++ works this one out when its line is first reached.
  if (isWhole(type)) refuse(at, "involved");
  const isSet = r.fresh(`${own}IsSet`);
  const [blank, set] = setLater();
  r.effects.note("writes", place);
  r.hoisted.push(blank, line(at, `let ${isSet} = false`));
  return braced(at, `if (!${isSet})`, [line(at, `${isSet} = true`), set]);
}

function firstValue(
  r: Reader,
  { type, start }: Declared,
  isInferred: boolean,
  at: Node,
  args: Node[] | undefined,
): [CType, Value] {
  if (args)
    return [
      type,
      type.kind === "record"
        ? record(r, type, args, at)
        : args.length === 1
          ? initial(r, type, args[0], at)
          : refuse(at, "types"),
    ];
  if (isInferred) {
    const value = expression(r, start ?? refuse(at, "syntax"));
    const isWide = value.type.kind === "number" && !fits(value.range, value.type.type);
    // A text in quotes has a size, and a pointer to it has none.
    const own: CType = value.type.kind === "text" ? { kind: "text" } : value.type;
    return [
      own,
      isObject(own) ? ownValue(r, value, own, at) : isWide ? settled(value as Num) : value,
    ];
  }
  const isLetters = type.kind === "list" && type.element.kind === "number" && type.element.isChar;
  if (isLetters && /^(string_literal|concatenated_string)$/.test(start?.type ?? "")) {
    const text = textOf(start!);
    return [type.length === undefined ? text.type : { kind: "text", size: type.length }, text];
  }
  const value = initial(r, type, start, at);
  if (type.kind === "list" && start && start.type !== "initializer_list") refuse(at, "types");
  return [type.kind === "list" ? value.type : type, value];
}

/** Whether a static variable's first value is the same at the start as when its line is reached. */
function isKnownAtStart(r: Reader, span: Span, at: Node): boolean {
  const touches = r.effects.in(span);
  const makes = touches.some(({ root }) => String(root.key).startsWith("fields of "));
  const others = makes ? touches.filter(({ kind }) => kind !== "calls") : touches;
  if (makes) {
    r.effects.afterwards(() => {
      const outer = r.effects
        .of(span)
        .filter(({ kind, root }) => kind !== "calls" && root !== BORROWED);
      if (!areConstant(outer)) r.warnHere(at, warnings.madeEarly);
    });
  }
  return areConstant(others) && others.every(({ root }) => !root.isLocal && root !== BORROWED);
}

/** Warns where the first thing that happens to a local with no value is that it is read. */
function checkIsSetFirst(r: Reader, declaration: Node, name: Node): void {
  for (let next = declaration.nextNamedSibling; next; next = next.nextNamedSibling) {
    const use = next.descendantsOfType("identifier").find(({ text }) => text === name.text);
    if (!use) continue;
    const { parent } = use;
    const isRead =
      /^(update|binary|unary)_expression$|^(return_statement|condition_clause|subscript_argument_list)$/.test(
        parent!.type,
      ) ||
      (parent!.type === "assignment_expression" && r.operatorOf(parent!) !== "=");
    // In a loop, a later line may have set it the time before.
    const isCounted =
      isRead && parent!.type !== "binary_expression" && parent!.type !== "condition_clause";
    if (isCounted || (isRead && !/^(for|while|do)_/.test(next.type)))
      r.warnHere(use, warnings.unset);
    return;
  }
}

/** A static variable moves to the top, and takes its function's name along. */
function staticName(r: Reader, declaration: Node, name: Node): string {
  let owner = declaration;
  while (owner.parent && owner.type !== "function_definition") owner = owner.parent;
  const [first] = field(owner, "declarator").descendantsOfType(["identifier", "field_identifier"]);
  return r.fresh(`${first.text}_${name.text}`);
}
