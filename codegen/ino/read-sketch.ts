// An Arduino sketch as a program for a Blinks tile or the panel.
import type { Parser } from "web-tree-sitter";
import { deviceKind } from "../../runtime/devices";
import type { DeviceKind } from "../../runtime/kernel/device-kind";
import { limits } from "../../runtime/limits";
import { LineError, type Problem } from "../../runtime/problem";
import { compileProgram } from "../compile";
import { chips, type Chip } from "../cpp/chips";
import { HELPERS_BEGIN, HELPERS_END } from "../cpp/helpers";
import { Library } from "../cpp/library";
import { Comments, type Line } from "./lines";
import { checkTree, parse } from "./parse";
import { preprocess } from "./preprocess";
import { Reader } from "./reader";
import { refuse } from "./refusals";
import { counts, tokenise, type Token } from "./tokens";
import { readProgram } from "./top-level";

export interface OpenedSketch {
  readonly device: string;
  readonly source: string;
  /** Warnings, by the lines of the sketch. */
  readonly problems: readonly Problem[];
}

const MADE_FOR = /^[ \t]*\/\/ Made with Glowbench for (.*)\.[ \t]*$/m;

/** By the names that only one of the two devices has. */
function chipFor(text: string, tokens: readonly Token[], device: string | undefined): Chip {
  const names = new Set(tokens.filter(({ kind }) => kind === "name").map((token) => token.text));
  const [tile, panel] = ["blinks", "panel"].map(
    (id) => new Set(deviceKind(id).api.flatMap((api) => (api.kind === "function" ? api.name : []))),
  );
  const votes = (own: Set<string>, other: Set<string>): number =>
    [...own].filter(
      (name) =>
        names.has(name) &&
        !other.has(name) &&
        !/^(min|max|abs|sq|round|radians|degrees)$/.test(name),
    ).length;
  const stated = Object.values(chips).find(({ name }) => name === MADE_FOR.exec(text)?.[1]);
  const isTile =
    stated?.id === "blinks" ||
    names.has("FOREACH_FACE") ||
    names.has("ServicePortSerial") ||
    votes(tile, panel) > votes(panel, tile);
  if (device === "blinks" || (device !== "panel" && isTile)) return chips.blinks;
  if (stated && stated.id !== "blinks") return stated;
  const code = tokens.filter(counts);
  const pin = code.findIndex((token) => /^D[0-8]$/.test(token.text));
  const isOwnName = code[pin - 1]?.text === "define" || code[pin + 1]?.text === "=";
  return pin >= 0 && !isOwnName ? chips["d1-mini"] : chips.uno;
}

/** The bench has its own form of the helpers in a sketch of ours, as long as nobody has changed them. */
function withoutHelpers(text: string, chip: Chip): string {
  const lines = text.split("\n");
  const [first, last] = [HELPERS_BEGIN, HELPERS_END].map((mark) =>
    lines.findIndex((each) => each.trim() === mark),
  );
  const known = new Set([...new Library(chip).knownLines()].map((each) => each.trim())).add("");
  const isUntouched =
    first >= 0 &&
    last > first &&
    lines.slice(first + 1, last).every((each) => known.has(each.trim()));
  return lines
    .map((each, i) => (isUntouched && i >= first && i <= last ? "" : each))
    .join("\n")
    .replace(MADE_FOR, "");
}

function translate(
  parser: Parser,
  text: string,
  kind: DeviceKind,
  chip: Chip,
): [Line[], Reader["warnings"]] {
  const tokens = preprocess(tokenise(text), kind, chip);
  const { tree, lessThans } = parse(parser, tokens);
  try {
    checkTree(tree.rootNode);
    const names = new Set(
      tokens.filter((token) => token.kind === "name").map((token) => token.text),
    );
    return readProgram(
      tree.rootNode,
      () => new Reader(kind, chip, new Comments(tree.rootNode, text), lessThans, new Set(names)),
    );
  } finally {
    tree.delete();
  }
}

/**
 * `text` has no byte-order mark, and its lines end in LF. Throws a `LineError` for C++ that
 * can't be translated.
 */
export function fromSketch(parser: Parser, text: string, device?: string): OpenedSketch {
  if (text.split("\n", limits.programLines + 2).length > limits.programLines + 1) {
    refuse({ text: "", line: limits.programLines + 1 }, "lines");
  }
  const chip = chipFor(text, tokenise(text), device);
  const kind = deviceKind(chip.id === "blinks" ? "blinks" : "panel");
  const [lines, warnings] = translate(parser, withoutHelpers(text, chip), kind, chip);
  const source = `${lines.map((each) => each.text).join("\n")}\n`;
  const error = compileProgram({ id: "main", device: kind.id, source }).problems.find(
    ({ severity }) => severity === "error",
  );
  if (error) throw new LineError(lines[(error.place?.line ?? 1) - 1]?.from ?? 1, error.message);
  const problems = [...warnings].map(([{ en, de }, at]): Problem => ({
    severity: "warning",
    message: { en: `Line ${at} of the sketch: ${en}`, de: `Zeile ${at} des Sketches: ${de}` },
  }));
  return { device: kind.id, source, problems };
}
