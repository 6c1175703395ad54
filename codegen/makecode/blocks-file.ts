// A program's blocks as one more file of a MakeCode project. MakeCode keeps it and doesn't read it.
import * as z from "zod/mini";
import { parsedOr } from "./sent-package";

export const BLOCKS_FILE = "glowbench-blocks.json";

const schema = z.object({ blocks: z.record(z.string(), z.unknown()), blocksFor: z.string() });

export type StoredBlocks = z.infer<typeof schema>;

/** Blockly's ids are random, and would take more room than all the rest. */
export function writeBlocksFile(stored: StoredBlocks): string {
  let count = 0;
  return JSON.stringify(stored, (key, value: unknown) => (key === "id" ? `b${++count}` : value));
}

/** Nothing if the file is damaged, as anyone can edit it in MakeCode. The text is whole without it. */
export function readBlocksFile(text: string): StoredBlocks | undefined {
  return parsedOr(schema, text);
}
