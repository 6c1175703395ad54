// Lists the functions that MakeCode has in C++, which its compiler treats differently from the rest.
import fs from "node:fs";
import path from "node:path";
import ts from "typescript";
import { parse, qualifiedName, walk } from "../../codegen/frontend/syntax";
import { microbitSources } from "./makecode-files";

export const NATIVES = "runtime/generated/microbit-natives.json";

export function writeMicrobitNatives(): void {
  const notes = new Map<string, string>();
  for (const [name, source] of microbitSources()) {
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
