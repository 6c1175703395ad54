// Variables and parameters that are pointers or references.
import type { Node } from "web-tree-sitter";
import { atom } from "../cpp/code";
import { BORROWED } from "./effects";
import { expression } from "./expressions";
import { line, type Line } from "./lines";
import { keptInLines, peek } from "./order";
import { itemOf, pinned } from "./places";
import { isNull, isPointing, NOWHERE, pointerFrom, ZERO } from "./pointers";
import type { Reader } from "./reader";
import { refuse } from "./refusals";
import { storedAs, zeroOf } from "./storing";
import {
  isObject,
  isPlain,
  OFFSET,
  passedTypes,
  pointerTo,
  typeText,
  type CType,
  type Param,
} from "./types";
import { valueOf, type Value } from "./values";
import { declarationText, subjectFor, type Named } from "./variables";

/** Another name for an object that lives elsewhere. */
function borrowedObject(own: string, type: CType, isPointer: boolean, key: number): Value {
  const pointerKey = isPointer ? key : undefined;
  return {
    ...valueOf(atom(own), type),
    isPlace: true,
    origin: own,
    root: BORROWED,
    isPointer,
    pointerKey,
  };
}

function pointerVariable(r: Reader, name: Node, list: string, type: CType, offset?: string): Value {
  const key = name.endIndex;
  return {
    ...valueOf(atom(list), type),
    isPlace: true,
    root: subjectFor(r, name, type),
    pointerKey: key,
    origin: r.findings.has("replaced", key) ? undefined : list,
    offset: offset === undefined ? undefined : valueOf(atom(offset), OFFSET),
  };
}

export function declarePointerParameter(r: Reader, param: Param, own: string): string[] {
  const { name, type, key, isReference, isPointer = false, hasOffset } = param;
  const offset = hasOffset ? r.fresh(`${own}At`) : undefined;
  const passed = passedTypes(param);
  if (name && isReference) {
    const pointer = pointerVariable(r, name, own, passed[0], offset);
    r.declare(name, itemOf(pointer, ZERO, name));
  } else if (name) {
    const isToList = type.kind === "list" && type.length === undefined;
    r.declare(
      name,
      isToList
        ? pointerVariable(r, name, own, type, offset)
        : type.kind === "text"
          ? { ...valueOf(atom(own), type), isPlace: true, root: subjectFor(r, name, type) }
          : borrowedObject(own, type, isPointer, key),
    );
  }
  return passed.map((each, i) => `${i === 0 ? own : offset}: ${typeText(each)}`);
}

/** Absent unless it is a pointer into a list, or to an object. */
export function pointerLines(
  r: Reader,
  { name, start, isPointer, borrows, type: stated }: Named,
  isInferred: boolean,
  at: Node,
): Line[] | undefined {
  const key = name.endIndex;
  const guess = isInferred && start && (isPointer || !borrows) ? peek(r, start) : undefined;
  if (isInferred && !(guess && isPointing(guess))) return undefined;
  const target = guess?.type.kind === "list" ? pointerTo(guess.type.element) : guess?.type;
  const type =
    target && isObject(target) && r.findings.has("list", key)
      ? pointerTo(target)
      : (target ?? stated);
  if (
    type.kind === "text" &&
    isPointer &&
    start &&
    !isNull(start) &&
    peek(r, start).type.kind === "list"
  )
    r.findings.add("list", key);
  if (isObject(type) && (isPointer || guess)) {
    if (!start || r.isAtTop) r.findings.add("list", key);
    const value = pointerFrom(r, { type, key }, start ?? refuse(at, "pointer"));
    const own = r.variableName(name);
    r.declare(name, borrowedObject(own, type, true, key));
    return [line(at, declarationText(true, own, type, value))];
  }
  const isArray = at.descendantsOfType("array_declarator").length > 0 && !isPointer;
  if (type.kind !== "list" || type.length !== undefined || (isArray && !guess)) return undefined;

  const isUnset = !start || isNull(start);
  const [first, span] = r.effects.during((): Value => {
    if (!isUnset) return pointerFrom(r, { type, key }, start);
    // It points at nothing in the list that it will be given.
    const list = r.findings.firstLists.get(key) ?? `[${zeroOf(r, type.element, at).text}]`;
    if (start || r.isAtTop) r.findings.add("offset", key);
    return { ...valueOf(atom(list), type), offset: NOWHERE };
  });
  const own = r.variableName(name);
  const hasOffset = r.findings.has("offset", key);
  const origin = r.findings.has("replaced", key) ? undefined : first.origin;
  // One that stays in one list needs no more than its offset.
  const isOffset = hasOffset && origin !== undefined;
  const offset = isOffset ? own : hasOffset ? r.fresh(`${own}At`) : undefined;
  const pointer = pointerVariable(r, name, isOffset ? origin : own, type, offset);
  r.declare(name, { ...pointer, origin: origin ?? pointer.origin });
  if (origin) r.reserve(origin);
  const lines = [
    ...(isOffset ? [] : [line(at, declarationText(false, own, type, first))]),
    ...(offset ? [line(at, declarationText(false, offset, OFFSET, first.offset ?? ZERO))] : []),
  ];
  if (!r.isAtTop) return lines;
  r.globals.push({ root: pointer.root!, name, span, isWhole: true });
  if (!r.findings.has("late", pointer.root!.key)) return lines;
  r.lateLines.push(...lines);
  return [];
}

/** Absent unless it is a reference to something that is there already. */
export function referenceLines(
  r: Reader,
  { name, start, isPointer, borrows, type: stated }: Named,
  isInferred: boolean,
  isConst: boolean,
  at: Node,
): Line[] | undefined {
  if (!borrows || isPointer) return undefined;
  const guess = peek(r, start ?? refuse(at, "pointer"));
  const type = isInferred ? guess.type : stated;
  const isSame = guess.isPlace && typeText(guess.type) === typeText(type) && !guess.bits;
  // A `const` reference to anything else refers to a copy of its own.
  if (!isSame) return isConst || isObject(type) ? undefined : refuse(at, "types");
  if (guess.pointerKey !== undefined && isPointing(guess)) refuse(at, "pointer");
  const place = expression(r, start!);
  if (isPlain(type) || !(isObject(type) || type.kind === "list") || r.isAtTop) {
    const lines: Line[] = [];
    const alias = pinned(r, place, keptInLines(lines, at), at);
    r.declare(name, alias);
    r.reserve(alias.text);
    return lines;
  }
  const own = r.variableName(name);
  r.declare(name, borrowedObject(own, type, false, name.endIndex));
  return [line(at, declarationText(true, own, type, storedAs(place, type, at)))];
}
