// A sketch's files as one stream of tokens, put together as the Arduino IDE does it.
import type { DeviceKind } from "../../runtime/kernel/device-kind";
import type { Chip } from "../targets/chip";
import { isTaken } from "../cpp/taken-names";
import type { JoinedText } from "./joined-text";
import { linked, type Unit } from "./link-units";
import { Preprocessor, type Build } from "./preprocess";
import { refuse } from "./refusals";
import { folded, isCompiled, isTab, type SketchFile, type SketchFiles } from "./sketch-files";
import { counts, TOKEN_LIMIT, type Token } from "./tokens";

/** Each unit reads its headers again, so more is read than is kept. */
const READING_LIMIT = 2 * TOKEN_LIMIT;

const PRINT_BASES = ["BIN", "OCT", "DEC", "HEX"];

/**
 * The tabs follow the main file in the order of their names' bytes, so capitals come first. They
 * stand last in the program, because their variables may start from those of the other units.
 */
function unitsOf(build: Build, [main, ...others]: SketchFiles): Unit[] {
  const sorted = others.sort((a, b) => (a.name < b.name ? -1 : 1));
  const compiled = sorted.filter(({ name }) => isCompiled(name));
  const tabs = sorted.filter(({ name }) => isTab(name));
  const hasCore = /^[ \t]*#[ \t]*include[ \t]*[<"]Arduino\.h[>"]/m.test(main.text);
  return [
    ...compiled.map((file) => new Preprocessor(build, [file]).run()),
    new Preprocessor(build, [main, ...tabs]).run(hasCore ? undefined : "Arduino.h"),
  ];
}

export function sketchTokens(
  sketch: SketchFiles,
  joined: JoinedText,
  kind: DeviceKind,
  chip: Chip,
): Token[] {
  const files = new Map<string, SketchFile[]>();
  for (const file of sketch)
    files.set(folded(file.name), [...(files.get(folded(file.name)) ?? []), file]);
  const builtIn = new Set([...PRINT_BASES, ...kind.api.map(({ name }) => name)]);
  const calculations = new Set(
    kind.api.flatMap((api) => (api.kind === "function" && api.effect === "none" ? api.name : [])),
  );
  const constants = kind.api.filter((api) => api.kind === "constant" || calculations.has(api.name));
  const fixed = new Set(["true", "false", ...constants.map(({ name }) => name)]);
  const changing = new Set<string>();
  const read = (): Unit[] => {
    joined.clear();
    return unitsOf(
      { chip, files, joined, builtIn, fixed, calculations, changing, budget: READING_LIMIT },
      sketch,
    );
  };
  // A macro that changes can't become a constant, and only the first reading shows which do.
  const first = read();
  const units = changing.size > 0 ? read() : first;
  const tokens = linked(units, joined, (name) => builtIn.has(name) || isTaken(name));
  const tooMany = tokens.filter(counts).at(TOKEN_LIMIT);
  return tooMany ? refuse(tooMany, "size") : tokens;
}
