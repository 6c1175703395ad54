import fs from "node:fs";
import type { Wishes } from "../../../codegen/ino/board";
import { loadParser } from "../../../codegen/ino/parse";
import { fromSketch } from "../../../codegen/ino/read-sketch";

const wasm = (name: string) => new Uint8Array(fs.readFileSync(`node_modules/${name}/${name}.wasm`));
const parser = await loadParser({
  engine: wasm("web-tree-sitter"),
  grammar: wasm("tree-sitter-cpp"),
});

export function open(sketch: string, device?: string, board?: Wishes["board"]) {
  return openFiles({ "sketch.ino": sketch }, { device, board });
}

/** The first is the main file. */
export function openFiles(texts: Record<string, string>, wishes?: Wishes) {
  const [main, ...others] = Object.entries(texts).map(([name, text]) => ({ name, text }));
  return fromSketch(parser, [main, ...others], wishes);
}
