// Works out what has to go with some functions, for a program to run as before without them.
import ts from "typescript";
import { UserError, words } from "../../runtime/words";
import type { CheckedProgram } from "../frontend/check";
import { isConst, parse, walk } from "../frontend/syntax";
import { typeTextOf } from "./accessors";
import {
  closureOf,
  declarationsOf,
  isAssigned,
  isFunction,
  namesIn,
  type Item,
  type Scope,
} from "./scope";

export interface MovePlan {
  /** In the order of the text. */
  readonly moved: readonly Item[];
  /** The variables among them that the program goes on giving their first value. */
  readonly setByProgram: ReadonlySet<Item>;
  /** The variables that need no accessors, since the program never gives them another value. */
  readonly settled: ReadonlySet<Item>;
  /** The code that is left in the program. */
  readonly staying: readonly ts.Node[];
  /** The code that goes into the package. */
  readonly going: readonly ts.Node[];
}

/**
 * A package's top level runs before the program's. With `mayActEarly`, a first value that does
 * something, such as making a sprite, may go there if nothing happens before it anyway.
 */
export function planMove(scope: Scope, picked: readonly Item[], mayActEarly: boolean): MovePlan {
  const needed = closureOf(picked, (item) => needsOf(item, scope));
  const moved = [...scope.items.values()].filter((item) => needed.has(item));
  const unmoved = scope.statements.filter((each) => !needed.has(scope.itemOf(each)!));
  const firstValues = (items: Iterable<Item>): ts.Node[] =>
    [...items].flatMap(({ variable }) => variable?.initializer ?? []);
  const bound = moved.filter((item) => !standsAlone(item, scope));
  const shared = new Set(scope.itemsIn(...unmoved, ...firstValues(bound)));

  const assigned = scope.referencesIn(...unmoved).filter(isAssigned);
  const isSettled = (item: Item): boolean => {
    const { variable } = item;
    if (!variable || !scope.isInert(variable.initializer)) return false;
    const wouldBeCopied = scope.copiesObjects && scope.holdsObject(variable);
    return isConst(variable) || (wouldBeCopied && !assigned.some((each) => each.item === item));
  };
  const settled = new Set(moved.filter(isSettled));
  const setByProgram = new Set<Item>();
  let [isQuiet, hasCalled] = [mayActEarly, false];
  for (const statement of scope.statements) {
    const item = scope.itemOf(statement);
    const first = item?.variable?.initializer;
    if (first && needed.has(item)) {
      const isFree = !shared.has(item) && !bound.includes(item) && !hasCalled;
      if (settled.has(item) || (isFree && (isQuiet || scope.isInert(first)))) continue;
      setByProgram.add(item);
    }
    if (isIdle(statement, scope)) continue;
    isQuiet = false;
    hasCalled ||= scope.itemsIn(statement).some(isFunction);
  }

  const going = moved.flatMap((item): readonly ts.Node[] => {
    const first = item.variable?.initializer;
    if (!first || !setByProgram.has(item)) return item.statements;
    return scope.isInert(first) ? [first] : [];
  });
  refuseWhatCannotGo(scope.checked, moved, going);
  const staying = [...unmoved, ...firstValues(setByProgram)];
  return { moved, setByProgram, settled, going, staying };
}

/** Whether its first value can be worked out without the rest of the program. */
function standsAlone({ variable }: Item, scope: Scope): boolean {
  const first = variable?.initializer;
  const isKnown = (item: Item): boolean =>
    item.variable
      ? isConst(item.variable) && scope.isInert(item.variable.name as ts.Identifier)
      : !isFunction(item) && !item.statements.some(ts.isClassDeclaration);
  return scope.isInert(first) || scope.itemsIn(first).every(isKnown);
}

function needsOf(item: Item, scope: Scope): Item[] {
  const { variable, statements } = item;
  if (!variable) return scope.itemsIn(...statements);
  const type = parse("type.ts", `let _: ${typeTextOf(variable, scope.checker)}`);
  return [
    ...[...namesIn(type)].flatMap((name) => scope.items.get(name) ?? []),
    ...(standsAlone(item, scope) ? scope.itemsIn(variable.initializer) : []),
  ];
}

/** It only declares something, or says what is to happen later. */
function isIdle(statement: ts.Statement, scope: Scope): boolean {
  const item = scope.itemOf(statement);
  if (item) return scope.isInert(item.variable?.initializer) && !ts.isModuleDeclaration(statement);
  const call = ts.isExpressionStatement(statement) && statement.expression;
  if (!call || !ts.isCallExpression(call) || scope.itemsIn(call.expression).length > 0)
    return false;
  const args = call.arguments;
  return args.some(ts.isFunctionLike) && args.every((each) => scope.isInert(each));
}

function refuseWhatCannotGo(
  { checker, file, ownFiles }: CheckedProgram,
  moved: readonly Item[],
  going: readonly ts.Node[],
): void {
  const space = moved.find(({ statements }) => statements.some(ts.isModuleDeclaration));
  if (space) {
    throw new UserError(
      words("These functions need the namespace “{name}”, which can't move into a drawer.", {
        name: space.name,
      }),
    );
  }
  const refuseOwnFile = (node: ts.Node): void => {
    if (!ts.isIdentifier(node)) return;
    const homes = declarationsOf(node, checker).map((each) => each.getSourceFile());
    if (homes.length === 0 || !homes.every((each) => each !== file && ownFiles.has(each))) return;
    throw new UserError(
      words("These functions need “{name}” from {file}, which only this program has.", {
        name: node.text,
        file: homes[0].fileName,
      }),
    );
  };
  if (ownFiles.size > 1) for (const root of going) walk(root, refuseOwnFile);
}
