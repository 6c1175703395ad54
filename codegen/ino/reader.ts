import type { Node } from "web-tree-sitter";
import type { Declaration } from "../../runtime/api/declaration";
import type { DeviceKind } from "../../runtime/kernel/device-kind";
import type { Words } from "../../runtime/words";
import type { Chip } from "../targets/chip";
import { Effects, type Span, type Subject } from "./effects";
import { Findings } from "./findings";
import type { Comments, Line } from "./lines";
import { lineOf, refuse, type Located } from "./refusals";
import type { CType, FunctionCType, RecordCType } from "./types";
import { Calculator, type Value } from "./values";

/** What TypeScript has taken, and what the translation itself writes. */
const TAKEN = new Set(
  `any arguments as await boolean console constructor debugger declare eval export extends finally function
  implements import in instanceof interface keyof let never null number object of package string super
  symbol type typeof undefined unknown var with yield Array Boolean Function Infinity Math NaN Number
  Object String uint8 int8 uint16 int16 uint32 int32 float32 __proto__`.split(/\s+/),
);

interface Scope {
  readonly values: Map<string, Value>;
  /** The outer names that this block has used. TypeScript wouldn't let it declare them later on. */
  readonly borrowed: Set<string>;
  /** The program's names that no inner block may hide, because other names are written as them. */
  readonly reserved: Set<string>;
  /** From `using namespace`. */
  readonly usings: string[];
}

function newScope(): Scope {
  return { values: new Map(), borrowed: new Set(), reserved: new Set(), usings: [] };
}

/** One definition of a function, a method or a constructor. */
export interface Callable {
  /** In the program. */
  readonly name: string;
  readonly type: FunctionCType;
  readonly definition: Node;
  /** The namespace or class that it is in. */
  readonly space: string;
  /** Absent unless it is called on an object. */
  readonly owner?: RecordCType;
  readonly root: Subject;
}

/** A global variable, and what working out its first value touches. */
export interface Global {
  readonly root: Subject;
  readonly name: Node;
  readonly span: Span;
  readonly isWhole: boolean;
}

/**
 * What the parts of the translation share while they read one sketch. What the top level declares
 * goes by its full name, such as `timer::start`, and a _space_ is the `timer::` of that.
 */
export class Reader {
  readonly maths: Calculator;
  readonly effects: Effects = new Effects();
  findings: Findings = new Findings();
  readonly types: Map<string, CType> = new Map();
  /** The definitions and prototypes of each function and method. */
  readonly functions: Map<string, Node[]> = new Map();
  /** Absent while a function's parameters are being read. */
  readonly callables: Map<string, Callable[] | undefined> = new Map();
  readonly globals: Global[] = [];
  /** Lines that stand in for code which is read once all the top level is known. */
  readonly unfinished: Map<number, () => Line[]> = new Map();
  /** By their nodes' ids: statements that are written as something else. */
  readonly rewritten: Map<number, () => Line> = new Map();
  /** By their nodes' ids: statements that are written somewhere else, or not at all. */
  readonly skipped: Set<number> = new Set();
  /** By their nodes' ids: expressions that have been read only to learn what they are. */
  readonly peeked: Map<number, Value> = new Map();
  /** The names that the program's variables and functions have. */
  readonly valueNames: Set<string> = new Set();
  readonly warnings: [message: Words, line: number][] = [];
  /** Top-level lines that the function being read needs, such as its static variables. */
  hoisted: Line[] = [];
  /** The functions that the translation adds, by the names that it wished for. */
  readonly helpers: Map<string, { name: string; lines: Line[] }> = new Map();
  /** What sets the globals that must wait for all the others. */
  readonly lateLines: Line[] = [];
  /** Declarations for the start of the function being read. */
  temporaries: Line[] | undefined;
  /** The statement being read, and the lines that go before it. */
  preface: { readonly statement: Node; readonly lines: Line[] } | undefined;
  /** Inside a lambda that has already put its operands in order. */
  isInOrder: boolean = false;
  /** For the function being read: its result, where its body starts, and the object that it is called on. */
  result: CType | undefined;
  bodyStart: number = 0;
  self: Value | undefined;
  /** What `return` gives in a constructor that is written as a function. */
  made: Value | undefined;
  space: string = "";

  private position: number = Infinity;
  private scopes: Scope[] = [newScope()];
  /** Where each global is first declared, and those that are only `extern` so far. */
  private readonly introduced: Map<string, number> = new Map();
  private readonly promised: Set<string> = new Set();
  private readonly renamed: Map<string, string> = new Map();
  private readonly declarations: Map<string, Declaration>;

  constructor(
    readonly kind: DeviceKind,
    readonly chip: Chip,
    readonly comments: Comments,
    private readonly lessThans: ReadonlySet<number>,
    /** Every name in the sketch, and those given out since. */
    private readonly used: Set<string>,
  ) {
    this.maths = new Calculator(chip);
    const api = kind.api.filter((each) => each.kind !== "alias" && each.kind !== "class");
    this.declarations = new Map(api.map((each) => [each.name, each]));
  }

  api(name: string): Declaration | undefined {
    return this.declarations.get(name);
  }

  operatorOf(node: Node): string {
    const operator = node.childForFieldName("operator")!;
    return this.lessThans.has(operator.startIndex) ? "<" : operator.text;
  }

  /** A line that stands in for what `read` gives later on. */
  later(at: Node, read: () => Line[]): Line {
    this.unfinished.set(at.startIndex, read);
    return { text: "", from: lineOf(at), standsFor: at.startIndex };
  }

  /** Once for the sketch, on the first line that it applies to. */
  warn(at: Located, message: Words): void {
    if (!this.warnings.some(([said]) => said === message))
      this.warnings.push([message, lineOf(at)]);
  }

  /** On each line that it applies to. */
  warnHere(at: Located, message: Words): void {
    const line = lineOf(at);
    const isSaid = this.warnings.some(([said, where]) => said === message && where === line);
    if (!isSaid) this.warnings.push([message, line]);
  }

  fresh(wish: string): string {
    for (let count = 1; ; count++) {
      const name = count === 1 ? wish : `${wish}${count}`;
      if (this.used.has(name) || TAKEN.has(name) || this.api(name)) continue;
      this.used.add(name);
      return name;
    }
  }

  /** What a name of the sketch's is called in the program. */
  nameFor(name: string): string {
    const isWritten = ["FACES", "OFF", "Timer", "Color", "millis"].includes(name);
    const isFull = name.includes("::");
    if (!TAKEN.has(name) && !isWritten && !isFull) return name;
    if (!this.renamed.has(name))
      this.renamed.set(name, this.fresh(isFull ? name.replaceAll("::", "_") : `${name}_`));
    return this.renamed.get(name)!;
  }

  /** What `this` is called in a method that is written as a function. */
  get selfName(): string {
    if (!this.renamed.has("this")) this.renamed.set("this", this.fresh("self"));
    return this.renamed.get("this")!;
  }

  get isAtTop(): boolean {
    return this.scopes.length === 1;
  }

  inBlock<T>(read: () => T): T {
    this.scopes.push(newScope());
    try {
      return read();
    } finally {
      this.scopes.pop();
    }
  }

  /** Reads code that stands somewhere else, where it sees none of the locals here. */
  within<T>(space: string, position: number, read: () => T): T {
    const outer = { space: this.space, position: this.position, scopes: this.scopes };
    Object.assign(this, { space, position, scopes: this.scopes.slice(0, 1) });
    try {
      return read();
    } finally {
      Object.assign(this, outer);
    }
  }

  use(space: string): void {
    this.scopes.at(-1)!.usings.push(...this.fullNames(space));
  }

  /** What a name may stand for here, the nearest first. */
  fullNames(written: string): string[] {
    const name = written.replace(/\s/g, "");
    if (name.startsWith("::")) return [name.slice("::".length)];
    const inner: string[] = [];
    for (let space = this.space; space; space = spaceOf(space.slice(0, -"::".length))) {
      const full = space + name;
      const at = this.introduced.get(full) ?? this.functions.get(full)?.[0].startIndex ?? 0;
      if (at <= this.position) inner.push(full);
    }
    const used = this.scopes.flatMap(({ usings }) => usings.map((space) => space + name));
    return [...inner, name, ...used];
  }

  /** Absent for a function. */
  lookUp(name: string): Value | undefined {
    const [top, ...blocks] = this.scopes;
    for (const scope of blocks.reverse()) {
      const value = scope.values.get(name);
      if (value) return value;
      scope.borrowed.add(name);
    }
    const full = this.fullNames(name).find(
      (each) => top.values.has(each) || this.functions.has(each),
    );
    if (full === undefined) top.borrowed.add(name);
    return full === undefined ? undefined : top.values.get(full);
  }

  global(fullName: string): Value | undefined {
    return this.scopes[0].values.get(fullName);
  }

  /** Keeps the names in this code meaning what they do, for the rest of the block. */
  reserve(code: string): void {
    for (const [name] of code.matchAll(/(?<![.\p{XID_Continue}])[\p{XID_Continue}$]+/gu))
      this.scopes.at(-1)!.reserved.add(name);
  }

  /** What `declare` files a name under. */
  keyOf({ text }: Located): string {
    return (this.isAtTop ? this.space : "") + text.replace(/\s/g, "");
  }

  /** The name for a variable that is about to be declared here. */
  variableName(name: Node): string {
    const key = this.keyOf(name);
    const own = this.nameFor(key);
    const isNeeded =
      (this.scopes.at(-1)!.borrowed.has(key) && !key.includes("::")) ||
      (!this.isAtTop && this.scopes.some(({ reserved }) => reserved.has(own)));
    const given = isNeeded ? this.fresh(key) : own;
    this.valueNames.add(given);
    return given;
  }

  declare(name: Located, value: Value): void {
    const { values } = this.scopes.at(-1)!;
    const key = this.keyOf(name);
    if (values.has(key) && !(this.isAtTop && this.promised.delete(key))) refuse(name, "twice");
    values.set(key, value);
    if (this.isAtTop && !this.introduced.has(key) && "startIndex" in name)
      this.introduced.set(key, name.startIndex as number);
  }

  /** For `extern`: the name can be used from here on, and its definition is still to come. */
  promise(name: Node, value: Value): void {
    const key = this.keyOf(name);
    if (this.global(key)) return;
    this.declare(name, value);
    this.promised.add(key);
  }
}

/** The `a::b::` of `a::b::name`. */
export function spaceOf(fullName: string): string {
  return /^.*::/.exec(fullName)?.[0] ?? "";
}
