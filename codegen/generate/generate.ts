// Blocks to TypeScript. It needs neither Blockly nor `typescript`, so it is instant on the page.
import { catalogueFor } from "../../blocks/catalogue/catalogue";
import { readMadeVariables, readStyle, type WorkspaceJson } from "../../blocks/catalogue/stored";
import { readTree, type BlockNode, type Fault } from "../../blocks/catalogue/tree";
import type { Environment } from "../../runtime/environment/environment";
import type { Place, Problem, Span } from "../../runtime/problem";
import { commentLines } from "./comments";
import { newLine, print, type Doc } from "./doc";
import { declareMadeVariables } from "./made-variables";
import { declareOpenEnums } from "./open-enums";
import { inProgramOrder } from "./program-order";
import { blankLines, guarded, line, stack } from "./stacks";
import { Writer } from "./writer";

export type { WorkspaceJson };

export interface BlockProblem extends Problem {
  readonly block?: string;
}

export interface Generated {
  readonly source: string;
  /** By block id. */
  readonly spans: Record<string, Span>;
  readonly problems: BlockProblem[];
}

/** Enough to act on. A damaged file could have one for each block. */
const MOST_PROBLEMS = 20;

export function generateSource(blocks: WorkspaceJson, environment: Environment): Generated {
  const catalogue = catalogueFor(environment);
  const tree = readTree(blocks, catalogue);
  const hats = inProgramOrder(tree.hats, environment.kind);
  const { indent, semicolons } = readStyle(blocks);
  const writer = new Writer(hats, catalogue, semicolons ? ";" : "", readMadeVariables(blocks));
  const { source, spans } = print(program(hats, writer), indent);
  const faults = [...tree.faults, ...writer.faults].slice(0, MOST_PROBLEMS);
  return { source, spans, problems: faults.map((fault) => problemOf(fault, source, spans)) };
}

function namingOf(blocks: WorkspaceJson, environment: Environment): [BlockNode[], Writer] {
  const catalogue = catalogueFor(environment);
  const hats = inProgramOrder(readTree(blocks, catalogue).hats, environment.kind);
  return [hats, new Writer(hats, catalogue)];
}

/** The names in the blocks that are spelled otherwise in the text, by their spelling there. */
export function respelledNames(
  blocks: WorkspaceJson,
  environment: Environment,
): Map<string, string> {
  const [, { identifiers }] = namingOf(blocks, environment);
  return new Map([...identifiers.changed].map(([name, identifier]) => [identifier, name]));
}

/** The lines of the text that no block stands for, without their semicolons. */
export function impliedDeclarations(blocks: WorkspaceJson, environment: Environment): string[] {
  const [hats, writer] = namingOf(blocks, environment);
  return impliedBy(hats, writer);
}

function impliedBy(hats: readonly BlockNode[], writer: Writer): string[] {
  return [
    ...declareOpenEnums(hats, writer.catalogue.api),
    ...declareMadeVariables(hats, hats.slice(0, firstOtherThanEnum(hats)), writer),
  ];
}

function firstOtherThanEnum(hats: readonly BlockNode[]): number {
  return hats.findIndex(({ type }) => type !== "enum_define");
}

function program(hats: readonly BlockNode[], writer: Writer): Doc {
  const firstOther = firstOtherThanEnum(hats);
  const made = impliedBy(hats, writer);
  const docs = hats.map((hat, i): Doc => {
    const gap = hat.state.gap ?? 1;
    if (i !== firstOther || made.length === 0) return hatText(hat, gap, writer);
    const lines = made.map((each): Doc => [
      newLine,
      each,
      each.startsWith("enum ") ? "" : writer.end,
    ]);
    if (hat.type !== "on_start") return [newLine, lines, hatText(hat, 1, writer)];
    // They come back from the text as part of this stack, so its comment goes above them.
    return [newLine, headingOf(hat), lines, hatText({ ...hat, comment: undefined }, 0, writer)];
  });
  return [docs, newLine];
}

function headingOf({ comment, state }: BlockNode): Doc[] {
  return comment === undefined ? [] : commentLines(comment, state).map((each) => [newLine, each]);
}

function hatText(hat: BlockNode, gap: number, writer: Writer): Doc {
  if (hat.type !== "on_start") return line(hat, guarded(hat, writer), gap);
  const comment = headingOf(hat);
  if (comment.length + hat.bodies.DO.length === 0) return "";
  const lines = [comment, stack(hat.bodies.DO, writer)];
  return [blankLines(gap), { doc: lines, block: hat.id }];
}

function placeOf(span: Span, source: string): Place {
  const lines = source.slice(0, span.start).split("\n");
  return { ...span, line: lines.length, column: lines.at(-1)!.length + 1 };
}

function problemOf(
  { block, message }: Fault,
  source: string,
  spans: Generated["spans"],
): BlockProblem {
  const span = block === undefined ? undefined : spans[block];
  return { severity: "error", message, block, ...(span && { place: placeOf(span, source) }) };
}
