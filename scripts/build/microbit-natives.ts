// Lists the functions that MakeCode has in C++, which its compiler treats differently from the rest.
import fs from "node:fs";
import path from "node:path";
import ts from "typescript";
import { parse, qualifiedName, walk } from "../../codegen/frontend/syntax";
import { makeCodeFile } from "./makecode-files";

export const NATIVES = "runtime/generated/microbit-natives.json";

export function writeMicrobitNatives(): void {
  const text = fs.readFileSync(makeCodeFile("pxt-microbit", "built/target.json"), "utf8");
  const target = JSON.parse(text) as { bundledpkgs: Record<string, Record<string, string>> };
  const files = ["core", "radio", "microphone"].flatMap((name) =>
    Object.entries(target.bundledpkgs[name]),
  );
  const notes = new Map<string, string>();
  for (const [name, source] of files.filter(([each]) => each.endsWith(".ts"))) {
    walk(parse(name, source), (node) => {
      if (!ts.isFunctionDeclaration(node)) return true;
      notes.set(qualifiedName(node)!, source.slice(node.pos, node.getStart()));
      return false;
    });
  }
  const marked = (mark: string): string[] =>
    [...notes].flatMap(([name, note]) => (note.includes(mark) ? name : []));
  fs.mkdirSync(path.dirname(NATIVES), { recursive: true });
  fs.writeFileSync(
    NATIVES,
    JSON.stringify({ builtIn: marked("shim="), takePictures: marked("imageLiteral=") }),
  );
}
