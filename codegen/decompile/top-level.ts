// A program's top level, as hats that each know their place. What is no hat goes under one “on start”.
import type ts from "typescript";
import type { BlockJson } from "../../blocks/catalogue/stored";
import { isLive } from "../../blocks/catalogue/tree";
import { addState, attach } from "./comments";
import { block, type Reader } from "./reader";
import { connected, stack } from "./stacks";
import { statement } from "./statements";

/** In a stack no blank line is usual, and above a hat one is. */
function moveGap(from: BlockJson, hat: BlockJson, order: number): BlockJson {
  const { gap = 0, ...rest } = from.extraState ?? {};
  delete from.extraState;
  addState(from, rest);
  return addState(hat, { order, gap: gap === 1 || order === 0 ? undefined : gap });
}

/** Statements that have no hat between them in the text. */
interface Run {
  readonly order: number;
  readonly blocks: readonly BlockJson[];
}

/** Which runs begin an “on start” of their own, by their numbers. The first always does. */
export type Parting = (runs: readonly (readonly BlockJson[])[]) => ReadonlySet<number>;

/** At the top level, `let score = 0` is “set score to 0”, and can be moved and copied like any. */
export function asSet(declaration: BlockJson): BlockJson {
  const { type, fields, extraState } = declaration;
  const isPlain = fields?.KIND === "let" && !extraState?.empty && !extraState?.shadows;
  if (type !== "variable_declare" || !isPlain) return declaration;
  delete fields.KIND;
  return addState(Object.assign(declaration, { type: "variable_set" }), { keyword: "let" });
}

function onStart(runs: readonly Run[], reader: Reader): BlockJson {
  const [first] = runs;
  const scattered = runs.length > 1;
  for (const { order, blocks } of scattered ? runs : []) {
    for (const each of blocks) addState(each, { order });
  }
  const DO = connected(runs.flatMap(({ blocks }) => blocks));
  const hat = moveGap(first.blocks[0], block("on_start", {}, { DO }, { scattered }), first.order);
  const spans = first.blocks.map((each) => reader.spans.get(each)!);
  reader.spans.set(hat, { start: spans[0].start, end: spans.at(-1)!.end });
  return hat;
}

function startsOf(runs: readonly Run[], reader: Reader, parting?: Parting): BlockJson[] {
  const beginnings = parting?.(runs.map(({ blocks }) => blocks));
  const starts: Run[][] = [];
  runs.forEach((run, i) => {
    if (i === 0 || beginnings?.has(i)) starts.push([]);
    starts.at(-1)!.push(run);
  });
  return starts.map((each) => onStart(each, reader));
}

function isHeading(note: BlockJson | undefined, hat: BlockJson): boolean {
  const isAbove = note?.type === "comment" && !note.extraState?.trailing;
  return isAbove && !hat.extraState?.gap && !hat.icons;
}

export function hatsOf(
  reader: Reader,
  statements: readonly ts.Statement[],
  end: number,
  parting?: Parting,
): BlockJson[] {
  const hats: BlockJson[] = [];
  const runs: Run[] = [];
  const nextOrder = (): number => hats.length + runs.length;
  let run: BlockJson[] = [];
  const endRun = (): void => {
    if (run.length > 0) runs.push({ order: nextOrder(), blocks: run });
    run = [];
  };
  for (const each of stack(statements, end, reader, statement)) {
    if (!isLive(each, reader.catalogue)) {
      run.push(asSet(each));
      continue;
    }
    if (isHeading(run.at(-1), each)) {
      const { fields, extraState = {} } = run.pop()!;
      attach(each, { words: fields!.TEXT, state: extraState });
    }
    endRun();
    hats.push(moveGap(each, each, nextOrder()));
  }
  endRun();
  const all = [...hats, ...startsOf(runs, reader, parting)];
  return all.sort((a, b) => a.extraState!.order! - b.extraState!.order!);
}
