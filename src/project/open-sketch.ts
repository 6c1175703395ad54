import type { Parser } from "web-tree-sitter";
import { loadParser } from "../../codegen/ino/parse";
import { fromSketch } from "../../codegen/ino/read-sketch";
import { baseName } from "./file-names";
import type { Host } from "./host";
import type { Opened, UserFile } from "./open-file";
import { projectOf } from "./project-file";
import { cleanSource, decodeText } from "./text";

let parser: Parser | undefined;

export async function openSketch({ name, bytes, device }: UserFile, host: Host): Promise<Opened> {
  const text = cleanSource(decodeText(bytes));
  const read = (name: string): Promise<Uint8Array> => host.readAsset(`tree-sitter/${name}.wasm`);
  parser ??= await loadParser({
    engine: await read("web-tree-sitter"),
    grammar: await read("tree-sitter-cpp"),
  });
  const sketch = fromSketch(parser, text, device);
  return {
    project: projectOf(baseName(name), sketch.device, sketch.source),
    problems: sketch.problems,
  };
}
