// A program for a C++ device as an Arduino sketch.
import ts from "typescript";
import { hasErrors, type Problem } from "../../runtime/problem";
import { chipFor } from "../devices/chips";
import type { CheckedProgram } from "../frontend/check";
import { asOneFile } from "../frontend/one-file";
import { isStackOverflow, OUT_OF_STACK } from "../frontend/size-limits";
import { unwrap, walk } from "../frontend/syntax";
import { analyse } from "../numbers/analyse";
import { rootRecord, type RecordShape } from "../numbers/shapes";
import { isFunctionNode } from "../numbers/syntax";
import { DEVICE } from "./effects";
import { expression, fill, isInOrder } from "./expressions";
import {
  ENTRY_POINTS,
  enumLines,
  functionBody,
  functionLines,
  functionName,
  memberLines,
  methodLines,
} from "./functions";
import { sketchProblems } from "./problems";
import { serialStart } from "./serial-start";
import { declarator, statement, variable, zeroOf } from "./statements";
import { braced, trimmed, Writer } from "./writer";

export interface Sketch {
  /** Absent if there is an error. */
  readonly sketch?: string;
  readonly problems: readonly Problem[];
}

/**
 * For a program in which the checker has found no error. `board` is the one to write for, and
 * `benchBoard` the one that the program names.
 */
export function toSketch(checked: CheckedProgram, board?: string, benchBoard?: string): Sketch {
  try {
    const chip = chipFor(checked.kind, board);
    const found = sketchProblems(checked, chip.id);
    if (hasErrors(found)) return { problems: found };
    const w = new Writer(analyse(asOneFile(checked)), chip);
    const differences = chip.differences?.(w.facts, w.ranges, benchBoard) ?? [];
    const problems = [...found, ...differences.map(checked.putDownToCall)];
    return hasErrors(problems) ? { problems } : { sketch: new Layout(w).text(), problems };
  } catch (error) {
    if (!isStackOverflow(error)) throw error;
    return { problems: [OUT_OF_STACK] };
  }
}

/** Sorts the top level into the order that C++ needs. */
class Layout {
  private readonly enums: string[] = [];
  private readonly globals: string[] = [];
  /** The top level's statements, which run at the start of `setup`. */
  private readonly start: string[] = [];
  /** The variables that get their first value there. */
  private readonly late: Set<ts.Node> = new Set();
  private readonly entries: Map<string, { above: string[]; body: string[] }> = new Map();
  private readonly aboveRecords: Map<RecordShape, string[]> = new Map();

  constructor(private readonly w: Writer) {}

  text(): string {
    const { w } = this;
    const { file } = w.facts.checked;
    const heading = w.comments.heading();
    for (const node of file.statements) this.place(node);
    const structs = this.structs();
    const entries = ENTRY_POINTS.map((name) => this.entryPoint(name));
    const sections = [
      [`// Made with Glowbench for ${w.chip.name}.`],
      heading,
      w.library.lines(),
      this.enums,
      structs,
      w.prototypes,
      this.globals,
      w.functions,
      ...entries,
      w.comments.between(0, file.end),
    ];
    return `${trimmed(sections.flatMap((lines) => [...lines, ""])).join("\n")}\n`;
  }

  private place(node: ts.Statement): void {
    const { w } = this;
    const append = (to: string[], lines: readonly string[]): void =>
      lines.forEach((line) => to.push(line));
    if (ts.isEnumDeclaration(node))
      append(this.enums, ["", ...w.comments.around(node, () => enumLines(w, node))]);
    else if (ts.isFunctionDeclaration(node)) append(w.functions, this.function(node));
    else if (ts.isVariableStatement(node)) {
      const { declarations } = node.declarationList;
      append(
        this.globals,
        w.comments.around(node, () => declarations.map((each) => `${this.global(each)};`)),
      );
    } else if (
      ts.isClassDeclaration(node) ||
      ts.isInterfaceDeclaration(node) ||
      ts.isTypeAliasDeclaration(node)
    ) {
      const shape = w.facts.shapes.get(ts.isTypeAliasDeclaration(node) ? node.type : node);
      const above = w.comments.between(node.pos, node.getStart());
      if (shape?.kind !== "record") return append(this.globals, above);
      w.types.record(shape);
      this.aboveRecords.set(rootRecord(shape), [
        ...(this.aboveRecords.get(rootRecord(shape)) ?? []),
        ...above,
      ]);
      if (ts.isClassDeclaration(node)) append(w.functions, methodLines(w, node));
    } else append(this.start, statement(w, node));
  }

  private function(node: ts.FunctionDeclaration): string[] {
    const { w } = this;
    const own = node.name!.text;
    const name = functionName(w, node);
    if (ENTRY_POINTS.includes(name)) {
      const above = w.comments.between(node.pos, node.getStart());
      this.entries.set(name, { above, body: functionBody(w, node) });
      return [];
    }
    if (ENTRY_POINTS.includes(own)) this.entries.set(own, { above: [], body: [`${name}();`] });
    return ["", ...w.comments.around(node, () => functionLines(w, node, name))];
  }

  private global(node: ts.VariableDeclaration): string {
    const { w } = this;
    const value = node.initializer;
    const shape = w.facts.shapeOf(node);
    const isEarly = w.facts.early.has(node);
    if (!isEarly && value && this.isAllNewTimers(value)) return declarator(w, node);
    if (!isEarly && (!value || this.canComeFirst(value))) return variable(w, node);
    this.late.add(node);
    const name = w.names.of(node.name.getText());
    const lines =
      value && !w.facts.aliases.has(node)
        ? fill(w, name, value, shape)
        : [`${name} = ${value ? expression(w, value).text : zeroOf(shape)};`];
    for (const line of lines) this.start.push(line);
    return declarator(w, node) + (isEarly && shape.kind === "text" ? ' = ""' : "");
  }

  /** A global `Timer` is born expired. */
  private isAllNewTimers(wrapped: ts.Expression): boolean {
    const node = unwrap(wrapped);
    if (ts.isArrayLiteralExpression(node))
      return node.elements.every((each) => this.isAllNewTimers(each));
    return ts.isNewExpression(node) && this.w.facts.shapeOf(node).kind === "native";
  }

  /** Whether a first value is the same if it is worked out before any statement has run. */
  private canComeFirst(value: ts.Expression): boolean {
    const { facts, effects } = this.w;
    const { reads, writes } = effects.of(value);
    let isSteady =
      writes.size === 0 && !reads.has(DEVICE) && (reads.size === 0 || this.start.length === 0);
    walk(value, (node) => {
      const isCall = ts.isCallExpression(node) || ts.isNewExpression(node);
      const own = ts.isIdentifier(node) ? facts.ownDeclaration(node) : undefined;
      const isReordered = ts.isObjectLiteralExpression(node) && !isInOrder(this.w, node);
      if (
        (isCall && !facts.checked.declarationOf(node)) ||
        (own && this.late.has(own)) ||
        isReordered
      )
        isSteady = false;
      return !isFunctionNode(node);
    });
    return isSteady;
  }

  private structs(): string[] {
    const { w } = this;
    const bodies = new Map<RecordShape, string[]>();
    for (const record of w.types.records.keys()) bodies.set(record, memberLines(w, record));
    const records = [...w.types.records];
    const needsNames = records.length > 1 && records.some(([record]) => record.isClass);
    return [
      ...(needsNames ? records.map(([, name]) => `struct ${name};`) : []),
      ...records.flatMap(([record, name]) => [
        "",
        ...(this.aboveRecords.get(record) ?? []),
        ...braced(`struct ${name}`, bodies.get(record)!, "};"),
      ]),
    ];
  }

  private entryPoint(name: string): string[] {
    const { above = [], body = [] } = this.entries.get(name) ?? {};
    const { library } = this.w;
    const first =
      name === "setup"
        ? [...serialStart(this.w), ...library.setupLines(), ...this.start]
        : library.loopLines();
    return [...above, ...braced(`void ${name}()`, [...first, "", ...body])];
  }
}
