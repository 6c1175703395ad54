// Where values are kept: variables, fields, the items of lists, and the API's properties.
import ts from "typescript";
import type { ClassDeclaration, ValueDeclaration } from "../../runtime/api/declaration";
import { apiKeys } from "../../runtime/language/api-keys";
import { shimOf } from "../frontend/shims";
import { apiDeclarationAt } from "../frontend/ts-program";
import { declarationAt, isStatic, isTopLevel, unwrap } from "../frontend/syntax";
import { isNumberType } from "../numbers/number-types";
import { WRAPS } from "../numbers/sandbox-numbers";
import { wholeArgument } from "./board-literals";
import { apiCall, shimCall } from "./calls";
import { memberKey, quotedKey } from "./classes";
import type { Emitter } from "./emitter";
import { expression } from "./expressions";
import type { Routine } from "./routine";
import type { TypeFacts } from "./type-facts";

export interface Place {
  read(): string;
  /** An expression that stores the value and gives it. */
  write(value: string): string;
}

/** Code is repeated only up to this length, or nesting would double it again and again. */
const LONGEST_REPEATED = 2000;

/** Turns the code of an object or an index into code that may be used twice. */
export type Hold = (code: string) => string;

/** For a variable, a property access or an element access. */
export function placeOf(e: Emitter, target: ts.Expression, hold: Hold = (code) => code): Place {
  const node = unwrap(target);
  if (ts.isElementAccessExpression(node)) return indexed(e, node, hold);
  const api = e.checked.declarationOf(node);
  if ((api?.kind === "constant" || api?.kind === "property") && api.get) {
    const object =
      api.kind === "property" ? (node as ts.PropertyAccessExpression).expression : null;
    return apiPlace(e, node, api, object ? [hold(expression(e, object))] : []);
  }
  const declaration = declarationAt(node, e.checker);
  if (ts.isPropertyAccessExpression(node) && !(declaration && standsAlone(declaration))) {
    const object = hold(receiver(e, node.expression));
    if (node.name.text === "length" && e.typeOf(node.expression).isTuple) {
      return { ...fieldPlace(e, object, "length"), read: () => `${object}.length` };
    }
    return fieldPlace(e, object, node.name.text, classOf(e, node.expression) !== undefined);
  }
  if (ts.isAccessor(declaration!)) return staticAccessor(e, declaration);
  const place = variablePlace(e, declaration!, node);
  const isGlobal = ts.isVariableDeclaration(declaration!) && isTopLevel(declaration);
  const shim = isGlobal ? shimOf(declaration) : undefined;
  return shim === undefined ? place : { ...place, read: () => shimCall(e, node, shim, []) };
}

/** Whether `a.b` is only a long name, with no object in it. */
export function standsAlone(declaration: ts.Node): boolean {
  return isTopLevel(declaration) || isStatic(declaration);
}

export function variablePlace(e: Emitter, declaration: ts.Node, at: ts.Node): Place {
  const { code, owner, slot } = e.use(declaration, at);
  const size = ts.isVariableDeclaration(declaration) && !e.numbers && declaration.type?.getText();
  return {
    // `g` must not become the `this` of a call.
    read: () => (owner ? code : `(0, ${code})`),
    write(value): string {
      if (size && isNumberType(size) && size !== "float32") {
        const store = (given: string): string => `(${code} = (${given}) ${WRAPS[size]})`;
        // A board wraps what the variable keeps, but not what the assignment gives.
        return e.board ? giving(e, value, store) : store(value);
      }
      if (slot === undefined) return `(${code} = ${value})`;
      const noted = e.inFrame(owner!, `${owner!.frame}[${slot}] = `);
      return `(${noted}${code} = ${value})`;
    },
  };
}

function staticAccessor(e: Emitter, accessor: ts.AccessorDeclaration): Place {
  const both = e.checker.getSymbolAtLocation(accessor.name)!.declarations!;
  const call = (node: ts.Node, value: string): string =>
    e.callOf([e.routineOf(node)], `${e.variableOf(node).code}(${value})`);
  return {
    read: () => call(both.find(ts.isGetAccessor)!, ""),
    write: (value) => giving(e, value, (held) => call(both.find(ts.isSetAccessor)!, held)),
  };
}

/** Stores by a call, whose own result is of no use. */
function giving(e: Emitter, value: string, store: (value: string) => string): string {
  const held = e.temporary();
  return `(${store(`(${held} = ${value})`)}, ${held})`;
}

function apiPlace(e: Emitter, at: ts.Node, api: ValueDeclaration<never>, object: string[]): Place {
  return {
    read: () => apiCall(e, at, api, "get", object),
    write: (value) => giving(e, value, (held) => apiCall(e, at, api, "set", [...object, held])),
  };
}

/** The class of the program's that an expression's type names. */
export function classOf(e: Emitter, node: ts.Expression): ts.ClassDeclaration | undefined {
  const declaration = e.typeOf(node).declarations.find(ts.isClassDeclaration);
  return declaration?.getSourceFile().isDeclarationFile ? undefined : declaration;
}

/** As in MakeCode, only an object that a class has made can pass for one of that class. */
export function receiver(e: Emitter, node: ts.Expression): string {
  const code = expression(e, node);
  const type = classOf(e, node);
  if (!type || code === "self" || e.numbers) return code;
  const held = e.temporary();
  return `((${held} = ${code}) instanceof ${e.variableOf(type).code} ? ${held} : R.notOfClass(${held}))`;
}

export function fieldPlace(
  e: Emitter,
  object: string,
  name: string,
  isSure: boolean = false,
): Place {
  const key = quotedKey(name);
  const getters = e.members.get(memberKey("get", name)) ?? [];
  const setters = e.members.get(memberKey("set", name)) ?? [];
  const isMember = getters.length + setters.length > 0 || e.members.has(memberKey("method", name));
  const quoted = JSON.stringify(name);
  return {
    read(): string {
      const mayBeNative = apiKeys(e.checked.kind).membersNamed.has(name);
      if (isSure || !(isMember || mayBeNative)) return e.resultOf(getters, `${object}[${key}]`);
      if (isMember) return e.resultOf(getters, `R.get(d, ${object}, ${quoted})`);
      const held = e.temporary();
      return `((${held} = ${object})[${key}] ?? R.get(d, ${held}, ${quoted}))`;
    },
    write(value): string {
      if (setters.length === 0 && (isSure || e.numbers)) return `(${object}[${key}] = ${value})`;
      const [held, given] = [e.temporary(), e.temporary()];
      const carefully = e.resultOf(setters, `R.setKey(d, ${held}, ${key}, ${given})`);
      // Only a program's object can have a value under such a key already.
      const store = isMember
        ? carefully
        : `${held}[${key}] === void 0 ? ${carefully} : ${held}[${key}] = ${given}`;
      return `(${held} = ${object}, ${given} = ${value}, ${store}, ${given})`;
    },
  };
}

/** The `+` keeps a name that has passed for a number from reaching JavaScript's own properties. */
export function elementPlace(e: Emitter, list: string, index: string): Place {
  return {
    read(): string {
      if (e.board) return `${list}[${index} | 0]`;
      if (!e.numbers) return `${list}[+${index}]`;
      const items = e.temporary();
      return `((${items} = ${list})[+${index}] ?? R.outside(d, ${items}))`;
    },
    write(value): string {
      const [items, at, item] = [e.temporary(), e.temporary(), e.temporary()];
      const fits = `${at} >>> 0 === ${at} && ${at} < ${items}.length`;
      const otherwise = e.numbers
        ? `(R.outside(d, ${items}), ${item})`
        : `R.${e.board ? "board.store" : "setItem"}(d, ${items}, ${at}, ${item})`;
      return `(${items} = ${list}, ${at} = ${index}, ${item} = ${value}, ${fits} ? ${items}[${at}] = ${item} : ${otherwise})`;
    },
  };
}

function indexed(e: Emitter, node: ts.ElementAccessExpression, hold: Hold): Place {
  const object = hold(`(${expression(e, node.expression)})`);
  const writeKey = (): string => `(${expression(e, node.argumentExpression)})`;
  const taken = e.board?.order.steps ?? [];
  const takenBefore = taken.length;
  const key = writeKey();
  const ahead = taken.slice(takenBefore).join();
  // MakeCode works the index of `a[i] += 1` out twice: once to read, and once to write.
  const isHeld = !!e.numbers || key.length + ahead.length > LONGEST_REPEATED;
  const place = itemAt(e, node, object, isHeld ? hold(key) : key);
  if (isHeld || ahead === "") return place;
  let wasRead = false;
  return {
    read: () => ((wasRead = true), place.read()),
    write: (value) => (wasRead ? itemAt(e, node, object, writeKey()) : place).write(value),
  };
}

function itemAt(
  e: Emitter,
  node: ts.ElementAccessExpression,
  object: string,
  index: string,
): Place {
  const type = e.typeOf(node.expression);
  if (e.is(node.argumentExpression, ts.TypeFlags.NumberLike)) {
    if (e.numbers || type.isList) return elementPlace(e, object, index);
    if (e.is(node.expression, ts.TypeFlags.StringLike)) {
      const read = (): string =>
        e.board
          ? `${e.board.operators.text(object)}.charAt(${wholeArgument("String.charAt", 0, node.argumentExpression, e.checked) ?? index} | 0)`
          : `${object}.charAt(${index})`;
      return { ...elementPlace(e, object, index), read };
    }
    const api = apiClassOf(e, type);
    if (api?.element) return apiElement(e, node, api, object, index);
  }
  const accessors = (kind: string): Routine[] =>
    [...e.members].flatMap(([key, routines]) => (key.startsWith(kind) ? routines : []));
  return {
    read: () => e.resultOf(accessors("get "), `R.get(d, ${object}, ${index})`),
    write: (value) =>
      giving(e, value, (held) =>
        e.resultOf(accessors("set "), `R.set(d, ${object}, ${index}, ${held})`),
      ),
  };
}

function apiClassOf(e: Emitter, type: TypeFacts): ClassDeclaration | undefined {
  const declaration = type.declarations.find(ts.isInterfaceDeclaration);
  const api = declaration && apiDeclarationAt(declaration, e.checked.environment);
  return api?.kind === "class" ? api : undefined;
}

function apiElement(
  e: Emitter,
  at: ts.Node,
  { name }: ClassDeclaration,
  object: string,
  index: string,
): Place {
  const call = (method: string, ...args: string[]): string =>
    apiCall(e, at, apiKeys(e.checked.kind).byKey.get(`method ${name}.${method}`)!, "run", args);
  return {
    read: () => call("get", object, index),
    write: (value) => giving(e, value, (held) => call("set", object, index, held)),
  };
}
