import ts from "typescript";
import { atom, item, type Code } from "./code";
import type { Facts } from "../numbers/facts";
import { around } from "../numbers/ranges";
import { isObject } from "../numbers/shapes";
import { TermRanges } from "../numbers/term-ranges";
import { Arithmetic } from "./arithmetic";
import type { Chip } from "../targets/chip";
import { Comments } from "./comments";
import { EffectFinder } from "./effects";
import { Library } from "./library";
import { Names } from "./names";
import { Types } from "./types";

export function indented(lines: readonly string[]): string[] {
  return trimmed(lines).map((line) => line && `  ${line}`);
}

/** Without blank lines at either end, or two in a row. */
export function trimmed(lines: readonly string[]): string[] {
  const kept = lines.filter((line, i) => line !== "" || (i > 0 && lines[i - 1] !== ""));
  return kept.at(-1) === "" ? kept.slice(0, -1) : kept;
}

export function braced(head: string, lines: readonly string[], end: string = "}"): string[] {
  return [`${head} {`.trimStart(), ...indented(lines), end];
}

/** What the parts of the back end share while they write one sketch. */
export class Writer {
  readonly library: Library;
  readonly names: Names;
  readonly ranges: TermRanges;
  readonly types: Types;
  readonly maths: Arithmetic;
  readonly effects: EffectFinder;
  readonly comments: Comments;
  readonly prototypes: string[] = [];
  readonly functions: string[] = [];

  constructor(
    readonly facts: Facts,
    readonly chip: Chip,
  ) {
    const { file, kind } = facts.checked;
    // Every sketch has both, so only the program's own functions of these names may keep them.
    const own = file.statements.filter(ts.isFunctionDeclaration).map(({ name }) => name!.text);
    const entryPoints = Object.keys(kind.entryPoints!).filter((name) => !own.includes(name));
    this.library = new Library(chip);
    this.names = new Names(
      file,
      chip,
      new Set([...this.library.names(), ...kind.api.map(({ name }) => name), ...entryPoints]),
    );
    this.ranges = new TermRanges(facts.terms, (term) =>
      facts.isPinName(term) ? around(0, kind.pinNames!.last) : undefined,
    );
    this.types = new Types(facts, this.names, this.ranges);
    this.maths = new Arithmetic(chip, (name) => this.library.use(name));
    this.effects = new EffectFinder(facts);
    this.comments = new Comments(file);
  }

  /** Statements where C++ wants an expression. */
  inPlace(statements: readonly string[], result: Code): Code {
    return atom(`([&] { ${[...statements, `return ${result.text};`].join(" ")} }())`);
  }

  /** Builds an expression from operands, having worked them out from the left if the order matters. */
  inOrder<P extends Code, R extends Code>(
    nodes: readonly ts.Node[],
    operands: readonly P[],
    build: (operands: readonly P[]) => R,
  ): R {
    if (!this.effects.clash(nodes)) return build(operands);
    const statements: string[] = [];
    const held = operands.map((operand, i) => {
      if (!nodes[i] || ts.isLiteralExpression(nodes[i])) return operand;
      const name = this.names.fresh("value");
      const isRecord =
        isObject(this.facts.shapeOf(nodes[i])) && this.facts.shapeOf(nodes[i]).kind !== "list";
      statements.push(`auto${isRecord ? "&&" : ""} ${name} = ${item(operand)};`);
      return { ...operand, ...atom(name), digits: undefined };
    });
    const result = build(held);
    return {
      ...result,
      ...this.inPlace(statements, result),
      operands: undefined,
      digits: undefined,
    };
  }
}
