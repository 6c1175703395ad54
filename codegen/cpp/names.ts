// What the program's names become in the sketch.
import ts from "typescript";
import { walk } from "../frontend/syntax";
import { inAscii } from "./ascii";
import type { Chip } from "../targets/chip";
import { isTaken } from "./taken-names";

export function capitalised(name: string): string {
  return name[0].toUpperCase() + name.slice(1);
}

export class Names {
  /** Every name in the program, and those given out since. */
  private readonly used: Set<string> = new Set();
  private readonly changed: Map<string, string> = new Map();
  /** How many of the program's own declarations have each name. */
  private readonly declared: Map<string, number> = new Map();
  /** The last number that was put after each name to make it fresh. */
  private readonly counts: Map<string, number> = new Map();

  constructor(
    file: ts.SourceFile,
    private readonly chip: Chip,
    private readonly reserved: ReadonlySet<string>,
  ) {
    walk(file, (node) => {
      if (!ts.isIdentifier(node)) return;
      this.used.add(node.text);
      const declares =
        !ts.isExpression(node.parent) && (node.parent as ts.NamedDeclaration).name === node;
      if (declares) this.declared.set(node.text, (this.declared.get(node.text) ?? 0) + 1);
    });
  }

  private isFree(name: string): boolean {
    return !this.reserved.has(name) && !isTaken(name, this.chip) && !name.startsWith("_");
  }

  /** The same name always becomes the same, so one hides another just as it did. */
  of(name: string): string {
    if (inAscii(name) === name && this.isFree(name)) return name;
    if (!this.changed.has(name)) this.changed.set(name, this.fresh(name));
    return this.changed.get(name)!;
  }

  /** A name that goes with another, such as `scoresLength`. */
  companion(name: string, ending: string): string {
    const key = `${name} ${ending}`;
    if (!this.changed.has(key)) this.changed.set(key, this.fresh(name + ending));
    return this.changed.get(key)!;
  }

  /** For a type or an enum's member, which C++ keeps among the variables. */
  alone(name: string, otherwise: string = name): string {
    const isOnly = this.declared.get(name) === 1 && inAscii(name) === name && this.isFree(name);
    return isOnly ? name : this.fresh(otherwise);
  }

  /** A name like this one that nothing else has. */
  fresh(wish: string): string {
    const spelled = inAscii(wish);
    const stem = this.isFree(spelled) ? spelled : `my${capitalised(spelled)}`;
    for (let count = this.counts.get(stem) ?? 1; ; count++) {
      const name = count === 1 ? stem : `${stem}_${count}`;
      if (this.used.has(name)) continue;
      if (!this.isFree(name)) return this.fresh(`my${capitalised(name)}x`);
      this.used.add(name);
      this.counts.set(stem, count);
      return name;
    }
  }
}
