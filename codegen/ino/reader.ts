import type { Node } from "web-tree-sitter";
import type { Declaration } from "../../runtime/api/declaration";
import type { DeviceKind } from "../../runtime/kernel/device-kind";
import type { Words } from "../../runtime/words";
import type { Chip } from "../cpp/chips";
import { Findings } from "./findings";
import type { Comments, Line } from "./lines";
import { lineOf, refuse, type Located } from "./refusals";
import type { CType, RecordCType } from "./types";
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
}

/** What the parts of the translation share while they read one sketch. */
export class Reader {
  readonly maths: Calculator;
  findings: Findings = new Findings();
  readonly types: Map<string, CType> = new Map();
  /** The members of each enum, by the enum's name in the sketch. */
  readonly enums: Map<string, Map<string, Value>> = new Map();
  /** The definitions and prototypes of each function, and of each `Class::method`. */
  readonly functions: Map<string, Node[]> = new Map();
  /** Absent while a function's parameters are being read. */
  readonly signatures: Map<string, Value | undefined> = new Map();
  /** Lines that stand in for code which is read once all the top level is known. */
  readonly unfinished: Map<number, () => Line[]> = new Map();
  readonly warnings: Map<Words, number> = new Map();
  /** Top-level lines that the function being read needs, such as its static variables. */
  hoisted: Line[] = [];
  /** Declarations for the start of the function being read. */
  temporaries: Line[] | undefined;
  /** The function being read, and the class that it is in. */
  result: CType | undefined;
  owner: RecordCType | undefined;

  private readonly scopes: Scope[] = [{ values: new Map(), borrowed: new Set() }];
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
    const spelled: Readonly<Record<string, string>> = {
      and: "&&",
      or: "||",
      not: "!",
      xor: "^",
      not_eq: "!=",
    };
    return this.lessThans.has(operator.startIndex)
      ? "<"
      : (spelled[operator.text] ?? operator.text);
  }

  /** A line that stands in for what `read` gives later on. */
  later(at: Node, read: () => Line[]): Line {
    this.unfinished.set(at.startIndex, read);
    return { text: "", from: lineOf(at), standsFor: at.startIndex };
  }

  warn(at: Located, message: Words): void {
    if (!this.warnings.has(message)) this.warnings.set(message, lineOf(at));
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
    if (!TAKEN.has(name) && !isWritten) return name;
    if (!this.renamed.has(name)) this.renamed.set(name, this.fresh(`${name}_`));
    return this.renamed.get(name)!;
  }

  get isAtTop(): boolean {
    return this.scopes.length === 1;
  }

  inBlock<T>(read: () => T): T {
    this.scopes.push({ values: new Map(), borrowed: new Set() });
    const result = read();
    this.scopes.pop();
    return result;
  }

  lookUp(name: string): Value | undefined {
    for (const scope of [...this.scopes].reverse()) {
      const value = scope.values.get(name);
      if (value) return value;
      scope.borrowed.add(name);
    }
    return undefined;
  }

  global(name: string): Value | undefined {
    return this.scopes[0].values.get(name);
  }

  /** The name for a variable that is about to be declared here. */
  variableName(name: Node): string {
    const isBorrowed = this.scopes.at(-1)!.borrowed.has(name.text);
    return isBorrowed ? this.fresh(name.text) : this.nameFor(name.text);
  }

  declare(name: Located, value: Value): void {
    const { values } = this.scopes.at(-1)!;
    if (values.has(name.text)) refuse(name, "twice");
    values.set(name.text, value);
  }
}
