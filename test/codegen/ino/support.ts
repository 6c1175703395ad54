import fs from "node:fs";
import { loadParser } from "../../../codegen/ino/parse";
import { fromSketch } from "../../../codegen/ino/read-sketch";

const wasm = (name: string) => new Uint8Array(fs.readFileSync(`node_modules/${name}/${name}.wasm`));
const parser = await loadParser({
  engine: wasm("web-tree-sitter"),
  grammar: wasm("tree-sitter-cpp"),
});

export function open(sketch: string, device?: string) {
  return fromSketch(parser, sketch, device);
}
