// Moves functions from a program into a package's namespace, and rewrites what is left behind.
import ts from "typescript";
import type { CheckedProgram } from "../frontend/check";
import { nameOf, walk } from "../frontend/syntax";
import { append, prepend, replace, type Edit } from "../targets/source-edits";
import { Accessors, typeTextOf, type Access } from "./accessors";
import type { Home } from "./home";
import { appendTo, edited, excerpt, INDENT, indentOf, removals, rename } from "./passages";
import { planMove, type MovePlan } from "./plan-move";
import { asciiName, capitalised, spokenName } from "./plain-names";
import { claimName, declarationsOf, isExported, isFunction, namesIn, Scope } from "./scope";
import type { Item } from "./scope";

/** A function of the package's that the program may now call. */
export type Arrival =
  | { readonly name: string; readonly wording: string }
  | { readonly name: string; readonly access: Access; readonly variable: string };

export interface Moved {
  readonly source: string;
  /** Of the file that holds the namespace. */
  readonly text: string;
  readonly arrivals: readonly Arrival[];
  /** For each name that has left the program: its name in the package. */
  readonly names: ReadonlyMap<string, string>;
  /** The variables that both sides use. */
  readonly shared: readonly string[];
  /** The package's functions that have made way for one of the same name. */
  readonly replaced: readonly string[];
  /** The code that has moved, as it stood in the program. */
  readonly going: readonly ts.Node[];
}

/** `checked` has no error, and is compiled with the package. */
export function moveIn(
  checked: CheckedProgram,
  home: Home,
  functions: readonly string[],
  mayActEarly: boolean,
): Moved {
  const scope = new Scope(checked.file.statements, checked);
  const picked = functions.flatMap((name) => scope.items.get(name) ?? []).filter(isFunction);
  return new Move(scope, home, picked, planMove(scope, picked, mayActEarly)).result();
}

/** Whatever its comments, layout and `export`. */
function tokensOf({ statements }: Item): string {
  const leaves = (node: ts.Node): string[] =>
    node.getChildCount() === 0 ? [node.getText()] : node.getChildren().flatMap(leaves);
  const tokens = statements.flatMap(leaves);
  return tokens.filter((each) => !["export", ";", ""].includes(each)).join(" ");
}

class Move {
  private readonly inside: Scope;
  private readonly namespace: string;
  private readonly taken: Set<string>;
  private readonly names: Map<Item, string> = new Map();
  /** The package has the very same already, as when a copy of the program has given it. */
  private readonly twins: Map<Item, Item> = new Map();
  private readonly replaced: Item[] = [];
  private readonly usedOutside: ReadonlySet<Item>;
  private readonly accessors: Map<Item, Accessors> = new Map();

  constructor(
    private readonly scope: Scope,
    private readonly home: Home,
    private readonly picked: readonly Item[],
    private readonly plan: MovePlan,
  ) {
    this.inside = new Scope(home.body.statements, scope.checked);
    this.namespace = nameOf(home)!;
    this.taken = namesIn(home, ...plan.moved.flatMap(({ statements }) => statements));
    this.usedOutside = new Set([...scope.itemsIn(...plan.staying), ...plan.setByProgram]);
    for (const item of plan.moved) this.names.set(item, this.place(item));
    for (const item of plan.moved.filter((each) => this.isShared(each))) {
      const type = typeTextOf(item.variable!, scope.checker);
      const exported = [...this.inside.items.values()].filter(isExported);
      const functions = exported.flatMap(({ statements }) => statements);
      const name = this.names.get(item)!;
      const accessors = new Accessors(name, type, this.namespace, functions, this.taken);
      accessors.nameFor("get");
      accessors.nameFor("set");
      this.accessors.set(item, accessors);
    }
  }

  result(): Moved {
    const { moved, going } = this.plan;
    const source = this.sourceLeft();
    const arriving = moved.filter((item) => !this.twins.has(item));
    const accessors = [...this.accessors.values()];
    const pickers = arriving.flatMap((item) => this.pickerFor(item) ?? []);
    const passages = [
      ...arriving.filter((item) => !isFunction(item)).flatMap((item) => this.passagesOf(item)),
      ...arriving.filter(isFunction).flatMap((item) => this.passagesOf(item)),
      ...[...accessors.flatMap(({ made }) => made), ...pickers].map(({ text }) => text),
    ];
    const opened = [...this.twins]
      .filter(([item, twin]) => this.isOffered(item) && !isExported(twin))
      .flatMap(([, twin]) => twin.statements.map((each) => prepend(each, "export ")));
    const gone = this.inside.statements.filter((each) =>
      this.replaced.includes(this.inside.itemOf(each)!),
    );
    const { body } = this.home;
    const edits = [...opened, ...removals(gone), ...appendTo(body, passages)];
    return {
      source,
      text: edited(body.getSourceFile().text, edits),
      arrivals: [
        ...moved
          .filter((item) => isFunction(item) && this.isOffered(item))
          .map((item) => ({ name: this.names.get(item)!, wording: this.wordingOf(item) })),
        ...accessors.flatMap(({ made, variable }) =>
          made.map(({ name, access }) => ({ name, access, variable: spokenName(variable) })),
        ),
        ...pickers.map(({ name }) => ({ name, wording: "{choice}" })),
      ],
      names: new Map([...this.names].map(([item, name]) => [item.name, name])),
      shared: [...this.accessors.keys()].map(({ name }) => name),
      replaced: this.replaced.map(({ name }) => name),
      going,
    };
  }

  /** Gives its name in the package. */
  private place(item: Item): string {
    const namesake = this.inside.items.get(item.name);
    const isPicked = this.picked.includes(item);
    if (namesake && isPicked && isFunction(namesake)) this.replaced.push(namesake);
    else if (namesake && tokensOf(namesake) === tokensOf(item)) this.twins.set(item, namesake);
    else if (namesake) return claimName(item.name, this.taken);
    return item.name;
  }

  private isShared(item: Item): boolean {
    return !!item.variable && this.usedOutside.has(item) && !this.plan.settled.has(item);
  }

  /** Types always are, since the blocks of those that take them need them. */
  private isOffered(item: Item): boolean {
    if (!item.variable && !isFunction(item)) return true;
    return this.picked.includes(item) || (this.usedOutside.has(item) && !this.isShared(item));
  }

  /** The blocks offer a package's enum only in a gap, so one that the program names gets a gap. */
  private pickerFor(item: Item): { name: string; text: string } | undefined {
    if (!this.usedOutside.has(item) || !item.statements.some(ts.isEnumDeclaration))
      return undefined;
    const type = this.names.get(item)!;
    const name = claimName(`pick${capitalised(type)}`, this.taken);
    const text = `export function ${name}(choice: ${type}): ${type} {\n${INDENT}return choice\n}`;
    return { name, text };
  }

  private sourceLeft(): string {
    const { moved, setByProgram, staying } = this.plan;
    const edits = [...setByProgram].flatMap((item): Edit[] => {
      const first = item.variable!.initializer!;
      const text = `${this.accessors.get(item)!.nameFor("set")}(`;
      const head = { start: item.statements[0].getStart(), end: first.getStart(), text };
      return [head, append(first, ")")];
    });
    for (const { item, node } of this.scope.referencesIn(...staying)) {
      const accessors = this.accessors.get(item);
      if (accessors) edits.push(...accessors.editsAt(node));
      else if (this.names.has(item))
        edits.push(rename(node, `${this.namespace}.${this.names.get(item)}`));
    }
    const leaving = new Set(moved.filter((item) => !setByProgram.has(item)));
    const gone = this.scope.statements.filter((each) => leaving.has(this.scope.itemOf(each)!));
    const { text } = this.scope.statements.at(0)?.getSourceFile() ?? { text: "" };
    return edited(text, [...edits, ...removals(gone)]);
  }

  private passagesOf(item: Item): string[] {
    const { variable, statements } = item;
    const edits = [
      ...this.scope
        .referencesIn(...statements)
        .flatMap(({ item: each, node }) =>
          this.names.has(each) ? rename(node, this.names.get(each)!) : [],
        ),
      ...this.inside
        .referencesIn(...statements)
        .map(({ item: { name }, node }) => this.unqualified(node, name, item)),
    ];
    if (variable && this.plan.setByProgram.has(item)) return [this.bareVariable(item, edits)];
    if (this.isOffered(item)) {
      const block = `//% block="${spokenName(item.name)}"\n${indentOf(statements[0])}`;
      edits.push(...statements.map((each) => prepend(each, `${variable ? block : ""}export `)));
      for (const [param, name] of this.asciiParams(item)) edits.push(...this.renamed(param, name));
    }
    return statements.map((each) => excerpt(each, edits));
  }

  /** The namespace stays before a name that the code has another use for. */
  private unqualified(node: ts.Node, name: string, { statements }: Item): Edit {
    return replace(node, namesIn(...statements).has(name) ? node.getText() : name);
  }

  /** Its comments stay with the statement that gives it its first value. */
  private bareVariable(item: Item, edits: readonly Edit[]): string {
    const variable = item.variable!;
    const first = variable.initializer!;
    const head = `let ${this.names.get(item)}`;
    const typed = `${head}: ${typeTextOf(variable, this.scope.checker)}`;
    if (!this.scope.isInert(first)) return typed;
    const own = edits.filter(({ start, end }) => start >= first.getStart() && end <= first.end);
    const before = first.getSourceFile().text.slice(0, first.end);
    return `${variable.type ? typed : head} = ${edited(before, own).slice(first.getStart())}`;
  }

  /** MakeCode's annotations can only name a parameter that is spelled in ASCII. */
  private asciiParams({ statements }: Item): Map<ts.ParameterDeclaration, string> {
    const taken = namesIn(...statements);
    const params = statements.filter(ts.isFunctionDeclaration).flatMap((each) => each.parameters);
    return new Map(
      params
        .filter((param) => !/^\w*$/.test(nameOf(param) ?? ""))
        .map((param) => [param, claimName(asciiName(nameOf(param)!) ?? "value", taken)]),
    );
  }

  private renamed(param: ts.ParameterDeclaration, name: string): Edit[] {
    const edits: Edit[] = [];
    walk(param.parent, (node) => {
      if (ts.isIdentifier(node) && declarationsOf(node, this.scope.checker).includes(param))
        edits.push(rename(node, name));
    });
    return edits;
  }

  /** Its name, and each parameter's name before its gap. */
  private wordingOf(item: Item): string {
    const ascii = this.asciiParams(item);
    const { checker } = this.scope;
    const { parameters } = item.statements.findLast(ts.isFunctionDeclaration)!;
    const gaps = parameters
      .filter((each) => checker.getTypeAtLocation(each).getCallSignatures().length === 0)
      .map((each) => [spokenName(each.name.getText()), `{${ascii.get(each) ?? nameOf(each)}}`]);
    return [spokenName(item.name), ...(gaps.length === 1 ? [gaps[0][1]] : gaps.flat())].join(" ");
  }
}
