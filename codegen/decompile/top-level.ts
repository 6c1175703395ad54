// A program's top level, as hats that each know their place. What is no hat goes under "on start".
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

function onStart(blocks: readonly BlockJson[], order: number, reader: Reader): BlockJson {
  const hat = moveGap(blocks[0], block("on_start", {}, { DO: connected(blocks) }), order);
  const spans = blocks.map((each) => reader.spans.get(each)!);
  reader.spans.set(hat, { start: spans[0].start, end: spans.at(-1)!.end });
  return hat;
}

function isHeading(note: BlockJson | undefined, hat: BlockJson): boolean {
  const isAbove = note?.type === "comment" && !note.extraState?.trailing;
  return isAbove && !hat.extraState?.gap && !hat.icons;
}

export function hatsOf(
  reader: Reader,
  statements: readonly ts.Statement[],
  end: number,
): BlockJson[] {
  const hats: BlockJson[] = [];
  let run: BlockJson[] = [];
  const endRun = (): void => {
    if (run.length > 0) hats.push(onStart(run, hats.length, reader));
    run = [];
  };
  for (const each of stack(statements, end, reader, statement)) {
    if (!isLive(each, reader.catalogue)) {
      run.push(each);
      continue;
    }
    if (isHeading(run.at(-1), each)) {
      const { fields, extraState = {} } = run.pop()!;
      attach(each, { words: fields!.TEXT, state: extraState });
    }
    endRun();
    hats.push(moveGap(each, each, hats.length));
  }
  endRun();
  return hats;
}
