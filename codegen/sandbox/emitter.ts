// What the parts of the sandbox's back end share while they write one program.
//
// In the code that they write, `d` is the device whose turn it is, `S` its scheduler, `g` its globals
// and `R` the runtime's support. No name of the user's reaches it, except as a quoted key.
import ts from "typescript";
import type { Choices } from "../../runtime/kernel/choices";
import type { Declaration } from "../../runtime/api/declaration";
import type { PackageRole } from "../../runtime/api/package";
import { spanOf } from "../../runtime/kernel/sites";
import { apiKeys } from "../../runtime/language/api-keys";
import { boardCalls } from "../../runtime/language/firmware/calls";
import { followsFirmware } from "../../runtime/language/firmware/follows";
import type { Place } from "../../runtime/problem";
import type { CheckedProgram } from "../frontend/check";
import { filesOf } from "../frontend/package-files";
import { isTopLevel, operatorOf, placeAt } from "../frontend/syntax";
import { SandboxNumbers } from "../numbers/sandbox-numbers";
import { BoardOperators } from "./board-operators";
import { BoardOrder } from "./board-order";
import { Routine, type Variable } from "./routine";
import { typeFactsOf, type TypeFacts } from "./type-facts";

/** Stands for code that is decided later. It is a control character, which no literal holds. */
const MARK = "\u0001";

const SELF: Variable = { code: "self", captured: true };

const GLOBALS = "g.";

const SMALL = ts.TypeFlags.NumberLike | ts.TypeFlags.BooleanLike;

function isSum(node: ts.Node): node is ts.BinaryExpression {
  return ts.isBinaryExpression(node) && ["+", "-"].includes(operatorOf(node));
}

function placeUpTo(node: ts.Node, end: number): Place {
  const file = node.getSourceFile();
  return placeAt(file, node.getStart(file), end);
}

export class Emitter {
  readonly checker: ts.TypeChecker;
  /** On the C++ devices only. */
  readonly numbers: SandboxNumbers | undefined;
  /** On the MakeCode boards only. */
  readonly board: { readonly order: BoardOrder; readonly operators: BoardOperators } | undefined;
  readonly sites: Place[] = [];
  /** The statements of extensions. */
  readonly innerSites: Place[] = [];
  /** The sites at which the debugger can stop. */
  readonly stops: Place[] = [];
  readonly localChoices: Choices[number][] = [];
  readonly routines: Routine[] = [];
  /** The code that fetches each part of the API that is used, with its name. */
  readonly natives: Map<string, string> = new Map();
  /** The variables of the top level and of namespaces, and the static fields. */
  readonly globals: ts.NamedDeclaration[] = [];
  /** The globals that have a value before the program starts. */
  readonly presets: Map<ts.Node, string> = new Map();
  /** The functions that stand beside `main`. */
  readonly functions: string[] = [];
  readonly classes: ts.ClassDeclaration[] = [];
  /** The methods and accessors of all classes, by their keys. */
  readonly members: Map<string, Routine[]> = new Map();
  /** For each method: itself, and those that replace it in classes further down. */
  readonly overrides: Map<ts.Node, Routine[]> = new Map();
  /** The running function's variables that have been declared so far, for the debugger. */
  inScope: ts.NamedDeclaration[] = [];
  routine: Routine;
  /** Whose code is being written. What a package does is put down to the line that called it. */
  author: PackageRole = "own";

  private readonly routinesByNode: Map<ts.Node, Routine> = new Map();
  private readonly variables: Map<ts.Node, Variable> = new Map();
  private readonly postponed: (() => string)[] = [];
  private readonly sums: Map<ts.Node, boolean> = new Map();
  private readonly authors: ReadonlyMap<ts.SourceFile, PackageRole>;
  private names: number = 0;

  constructor(
    readonly checked: CheckedProgram,
    /** Lets the debugger stop before any statement. The run stays the same. */
    readonly debug: boolean,
  ) {
    this.checker = checked.checker;
    this.authors = new Map(
      checked.packages.flatMap((one) => filesOf(one).map((file) => [file, one.role] as const)),
    );
    this.routine = this.routineOf(checked.file);
    if (checked.kind.dialect === "cpp") this.numbers = new SandboxNumbers(checked, "Z");
    if (followsFirmware(checked.kind)) {
      this.board = { order: new BoardOrder(this), operators: new BoardOperators(this) };
    }
  }

  routineOf(node: ts.Node): Routine {
    let routine = this.routinesByNode.get(node);
    if (!routine) {
      routine = new Routine(this.routines.length, node);
      this.routines.push(routine);
      this.routinesByNode.set(node, routine);
    }
    return routine;
  }

  isGenerator(routine: Routine): boolean {
    return this.debug || routine.suspends;
  }

  /** The code, but only in a function that can be suspended, for only then is its frame read. */
  inFrame(routine: Routine, code: string): string {
    return this.later(() => (routine.suspends ? code : ""));
  }

  freshName(letter: string): string {
    return letter + this.names++;
  }

  temporary(): string {
    const { routine } = this;
    routine.mostTemporaries = Math.max(routine.mostTemporaries, ++routine.temporaries);
    return `t${routine.temporaries}`;
  }

  /** For a variable, a parameter, a function, a class or a static member. */
  variableOf(declaration: ts.Node): Variable {
    let variable = this.variables.get(declaration);
    if (!variable) {
      const owner = this.ownerOf(declaration);
      const isLarge =
        owner &&
        !ts.isFunctionLike(declaration) &&
        !this.isSmall((declaration as ts.NamedDeclaration).name!);
      const slot = isLarge ? owner.slots++ : undefined;
      const isGlobal = !owner && !ts.isFunctionLike(declaration) && !ts.isClassLike(declaration);
      const code = (isGlobal ? GLOBALS : "") + this.freshName("v");
      variable = { code, owner, slot, captured: false };
      this.variables.set(declaration, variable);
    }
    return variable;
  }

  /** What a global is called in `g`. */
  keyOf(global: ts.Node): string {
    return this.variableOf(global).code.slice(GLOBALS.length);
  }

  /** As `variableOf`, for one that is used here: each function between its owner and here holds it. */
  use(declaration: ts.Node, at: ts.Node): Variable {
    const variable = this.variableOf(declaration);
    if (!variable.owner || variable.owner === this.routine) return variable;
    variable.captured = true;
    for (let node = at; node !== variable.owner.node && node.parent; node = node.parent) {
      if (ts.isFunctionLike(node)) this.routineOf(node).captures.add(variable);
    }
    return variable;
  }

  /** `this`, which each function between its method and here holds. */
  useSelf(at: ts.Node): string {
    for (let node = at; !ts.isClassElement(node); node = node.parent) {
      if (ts.isFunctionLike(node)) this.routineOf(node).captures.add(SELF);
    }
    return SELF.code;
  }

  /** The fields and the functions of a part of the API: `run`, `get`, `set`, `instances`. */
  native(declaration: Declaration, part: string): string {
    const key = apiKeys(this.checked.kind).keyOf.get(declaration);
    const code =
      this.board && Object.hasOwn(boardCalls, declaration.name)
        ? `R.board.calls[${JSON.stringify(declaration.name)}]`
        : `api(${JSON.stringify(key)}).${part}`;
    if (!this.natives.has(code)) this.natives.set(code, this.freshName("n"));
    return this.natives.get(code)!;
  }

  /** A new entry in the map back to the source. In a package, the site that is running. */
  site(node: ts.Node, end: number = node.end): string {
    if (this.author !== "own") return "S.site";
    return String(this.sites.push(placeUpTo(node, end)) - 1);
  }

  /** For a statement of an extension. It keeps the program's own site: see runtime/kernel/sites.ts. */
  innerSite(node: ts.Node, end: number = node.end): string {
    const count = this.innerSites.push(placeUpTo(node, end));
    return this.later(() => {
      const span = spanOf(this.sites.length);
      return `(S.site & ${span - 1}) + ${count * span}`;
    });
  }

  authorOf(node: ts.Node): PackageRole {
    if (node.end <= (this.checked.extensionsEnd ?? -1)) return "used";
    return this.authors.get(node.getSourceFile()) ?? "own";
  }

  /** Code that depends on the whole program, such as whether a function is a generator. */
  later(code: () => string): string {
    return `${MARK}${this.postponed.push(code) - 1}${MARK}`;
  }

  /** Fills in all that `later` left open. */
  finish(code: string): string {
    const pieces = code.split(MARK);
    for (let i = 1; i < pieces.length; i += 2) {
      pieces[i] = this.finish(this.postponed[Number(pieces[i])]());
    }
    return pieces.join("");
  }

  /** A value that may be large, and may have to wait while the rest of its statement makes calls. */
  unnamedValue(code: string): string {
    const { routine } = this;
    const value: { slot?: number } = {};
    routine.unnamedValues.push(value);
    const noted = (): string =>
      value.slot === undefined ? "" : this.inFrame(routine, `${routine.frame}[${value.slot}] = `);
    return `(${this.later(noted)}${code})`;
  }

  /** A call that reaches one of `callees`. */
  callOf(callees: readonly Routine[], call: string): string {
    this.routine.calls.push(callees);
    const unsure = this.awaited(call);
    return this.later(() => {
      const generators = callees.filter((callee) => this.isGenerator(callee)).length;
      if (generators === 0) return call;
      return generators === callees.length ? `(yield* ${call})` : unsure;
    });
  }

  /** Code that gives a value, or a call of one of `callees` that is still under way. */
  resultOf(callees: readonly Routine[], code: string): string {
    if (callees.length === 0) return code;
    this.routine.calls.push(callees);
    const awaited = this.awaited(code);
    return this.later(() => (callees.some((callee) => this.isGenerator(callee)) ? awaited : code));
  }

  /** A call of a function that is only known when the program runs. */
  unknownCall(call: string): string {
    this.routine.suspends = true;
    return this.awaited(call);
  }

  typeOf(node: ts.Node): TypeFacts {
    return typeFactsOf(node, this.checker);
  }

  /** Whether every value that the node can have is of these kinds. */
  is(node: ts.Node, flags: ts.TypeFlags): boolean {
    return this.typeOf(node).flags.every((each) => (each & flags) !== 0);
  }

  /** The checker would work each link of a long sum out from its start again. */
  isNumber(node: ts.Expression): boolean {
    const links: ts.BinaryExpression[] = [];
    let first = node;
    for (; isSum(first) && !this.sums.has(first); first = first.left) links.push(first);
    let result = this.sums.get(first) ?? this.is(first, ts.TypeFlags.NumberLike);
    for (const link of links.reverse()) {
      result = operatorOf(link) === "-" || (result && this.isNumber(link.right));
      this.sums.set(link, result);
    }
    return result;
  }

  /** Whether an expression or a declared name is a number or a truth value. */
  isSmall(node: ts.Node): boolean {
    return this.is(node, SMALL);
  }

  /** Lets the memory limit see the unnamed values, which now have to wait for a call. */
  putUnnamedInFrame(): void {
    for (const value of this.routine.unnamedValues.splice(0)) value.slot = this.routine.slots++;
  }

  private awaited(code: string): string {
    this.putUnnamedInFrame();
    this.routine.waits = true;
    const result = this.temporary();
    return `(typeof (${result} = ${code}) === "object" && R.isTask(${result}) ? yield* ${result} : ${result})`;
  }

  private ownerOf(declaration: ts.Node): Routine | undefined {
    if (isTopLevel(declaration) || ts.isClassLike(declaration) || ts.isClassElement(declaration)) {
      return undefined;
    }
    if (ts.isFunctionExpression(declaration)) return this.routineOf(declaration);
    return this.routineOf(
      ts.findAncestor(declaration.parent, ts.isFunctionLike) ?? this.checked.file,
    );
  }
}
