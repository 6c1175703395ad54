// Brings one of a package's functions back into a program, where it can be edited as blocks.
import ts from "typescript";
import type { CheckedProgram } from "../frontend/check";
import { isConst, nameOf } from "../frontend/syntax";
import { prepend, type Edit } from "../targets/source-edits";
import { Accessors, typeTextOf } from "./accessors";
import type { Home } from "./home";
import { appendTo, edited, excerpt, inSequence, removals, rename } from "./passages";
import { claimName, closureOf, isExported, isFunction, namesIn, Scope, type Item } from "./scope";

export interface TakenOut {
  readonly source: string;
  /** Of the file that holds the namespace. */
  readonly text: string;
  /** The function's name in the program. */
  readonly name: string;
  /** The package keeps the function too, for others that call it. */
  readonly isCopy: boolean;
}

function withoutExport(statement: ts.Statement): Edit[] {
  const modifiers = ts.canHaveModifiers(statement) ? statement.modifiers : undefined;
  const keyword = modifiers?.find(({ kind }) => kind === ts.SyntaxKind.ExportKeyword);
  if (!keyword) return [];
  const space = /^\s*/.exec(statement.getSourceFile().text.slice(keyword.end))![0];
  return [{ start: keyword.getStart(), end: keyword.end + space.length, text: "" }];
}

/** What only this function needs comes with it. `checked` has no error. */
export function takeOut(
  checked: CheckedProgram,
  home: Home,
  name: string,
  isCalledElsewhere: boolean,
): TakenOut {
  const { file, checker } = checked;
  const scope = new Scope(home.body.statements, checked);
  const wanted = scope.items.get(name)!;
  const needsOf = (item: Item): Item[] => scope.itemsIn(...item.statements);
  const its = closureOf([wanted], needsOf);
  // A first value that does something must not be worked out twice.
  const isRoot = (item: Item): boolean =>
    item !== wanted &&
    (isExported(item) ||
      !its.has(item) ||
      (isCalledElsewhere && !scope.isInert(item.variable?.initializer)));
  const loose = scope.statements.filter((each) => !scope.itemOf(each));
  const roots = [...[...scope.items.values()].filter(isRoot), ...scope.itemsIn(...loose)];
  const live = closureOf(roots, needsOf);
  const taken = closureOf([wanted], (item) => needsOf(item).filter((each) => !live.has(each)));
  const statements = scope.statements.filter((each) => taken.has(scope.itemOf(each)!));
  const isCopy = isCalledElsewhere || live.has(wanted);

  const inProgram = namesIn(file);
  const isGlobal = (word: string): boolean =>
    !!checker.resolveName(word, file, ts.SymbolFlags.All, false);
  for (const item of taken) if (isGlobal(item.name)) inProgram.add(item.name);
  const names = new Map([...taken].map((item) => [item, claimName(item.name, inProgram)]));

  const namespace = nameOf(home)!;
  const inPackage = namesIn(home);
  const exported = [...live].filter((item) => item !== wanted && isExported(item));
  const accessors = new Map<Item, Accessors>();
  const opened = new Set<Item>();
  const editsAt = (item: Item, node: ts.Node): Edit[] => {
    const { variable } = item;
    if (names.has(item)) return [rename(node, names.get(item)!)];
    const wouldBeCopied = variable && scope.copiesObjects && scope.holdsObject(variable);
    if (!variable || isConst(variable) || isExported(item) || wouldBeCopied) {
      if (!isExported(item)) opened.add(item);
      return [rename(node, `${namespace}.${item.name}`)];
    }
    if (!accessors.has(item)) {
      const [type, functions] = [typeTextOf(variable, checker), exported.map(firstStatement)];
      accessors.set(item, new Accessors(item.name, type, namespace, functions, inPackage));
    }
    return accessors.get(item)!.editsAt(node);
  };
  const edits = [
    ...statements.flatMap(withoutExport),
    ...scope.referencesIn(...statements).flatMap(({ item, node }) => editsAt(item, node)),
  ];
  const passages = (areFunctions: boolean): string =>
    inSequence(
      statements
        .filter((each) => isFunction(scope.itemOf(each)!) === areFunctions)
        .map((each) => excerpt(each, edits)),
    );
  const calls = scope.referencesIn(file).filter(({ item }) => item === wanted);
  const main = edited(
    file.text,
    calls.map(({ node }) => rename(node, names.get(wanted)!)),
  );
  const made = [...accessors.values()].flatMap((each) => each.made.map(({ text }) => text));
  const text = edited(home.getSourceFile().text, [
    ...[...opened].flatMap((item) => item.statements.map((each) => prepend(each, "export "))),
    ...(isCopy ? [] : removals(statements)),
    ...appendTo(home.body, made),
  ]);
  // The variables go first, as they ran before the program.
  const parts = [passages(false), main.trim(), passages(true)].filter((part) => part !== "");
  return { source: `${parts.join("\n\n")}\n`, text, name: names.get(wanted)!, isCopy };
}

function firstStatement({ statements }: Item): ts.Statement {
  return statements[0];
}
