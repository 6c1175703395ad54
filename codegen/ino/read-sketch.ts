// An Arduino sketch as a program for one of the devices that take sketches.
import type { Parser } from "web-tree-sitter";
import { deviceKind } from "../../runtime/devices";
import type { DeviceKind } from "../../runtime/kernel/device-kind";
import { LineError, type Problem } from "../../runtime/problem";
import { words, type Words } from "../../runtime/words";
import { compileProgram } from "../compile";
import type { Chip } from "../targets/chip";
import { HELPERS_BEGIN, HELPERS_END } from "../cpp/helpers";
import { Library } from "../cpp/library";
import { chooseChip, MADE_FOR, type Wishes } from "./board";
import { JoinedText } from "./joined-text";
import { Comments, type Line } from "./lines";
import { checkTree, parse } from "./parse";
import { Reader } from "./reader";
import type { SketchFiles } from "./sketch-files";
import { readProgram } from "./top-level";
import { sketchTokens } from "./units";

export interface OpenedSketch {
  readonly device: string;
  /** The one that it was read for, where its kind has several. */
  readonly board?: string;
  readonly isBoardGuessed?: boolean;
  readonly source: string;
  /** Warnings, by the lines of the sketch. */
  readonly problems: readonly Problem[];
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
  files: SketchFiles,
  joined: JoinedText,
  kind: DeviceKind,
  chip: Chip,
): [Line[], Reader["warnings"]] {
  const tokens = sketchTokens(files, joined, kind, chip);
  const { tree, lessThans } = parse(parser, tokens);
  try {
    checkTree(tree.rootNode);
    const { text } = joined;
    const names = tokens.filter((token) => token.kind === "name").map((token) => token.text);
    return readProgram(
      tree.rootNode,
      () => new Reader(kind, chip, new Comments(tree.rootNode, text), lessThans, new Set(names)),
    );
  } finally {
    tree.delete();
  }
}

/** A comment says which file the lines below it came from. */
function withHeadings(lines: readonly Line[], joined: JoinedText): Line[] {
  let current: string | undefined;
  return lines.flatMap((line, i) => {
    const { file } = joined.originOf(line.from);
    if (file === current || !/^[^\s}\])]/.test(line.text)) return line;
    current = file;
    const heading = `// ----- ${file.replace(/[^\p{L}\p{N} ./-]/gu, "_")} -----`;
    const above = lines[i - 1]?.text ? ["", heading] : [heading];
    return [...above.map((text) => ({ ...line, text })), line];
  });
}

function warning(reason: Words, line: number, file: string | undefined): Problem {
  const message = file
    ? words("Line {line} of {file}: {reason}", { line, file, reason })
    : words("Line {line} of the sketch: {reason}", { line, reason });
  return { severity: "warning", message };
}

function read(
  parser: Parser,
  files: SketchFiles,
  wishes: Wishes,
  joined: JoinedText,
): OpenedSketch {
  const { chip, isGuess } = chooseChip(files, wishes);
  const kind = deviceKind(chip.device);
  const [main, ...others] = files;
  const bare: SketchFiles = [{ ...main, text: withoutHelpers(main.text, chip) }, ...others];
  const [translated, warnings] = translate(parser, bare, joined, kind, chip);
  const lines = others.length > 0 ? withHeadings(translated, joined) : translated;
  const source = `${lines.map((each) => each.text).join("\n")}\n`;
  const board = kind.defaultBoard ? { board: chip.id } : {};
  const error = compileProgram({ id: "main", device: kind.id, source, ...board }).problems.find(
    ({ severity }) => severity === "error",
  );
  if (error) throw new LineError(lines[(error.place?.line ?? 1) - 1]?.from ?? 1, error.message);
  const problems = [...warnings].map(([message, at]) => {
    const { file, line } = joined.originOf(at);
    return warning(message, line, others.length > 0 ? file : undefined);
  });
  return { device: kind.id, source, problems, ...board, ...(isGuess && { isBoardGuessed: true }) };
}

/** Throws a `LineError` for C++ that can't be translated. It names the file, if there are several. */
export function fromSketch(parser: Parser, files: SketchFiles, wishes: Wishes = {}): OpenedSketch {
  const joined = new JoinedText(files[0].name);
  try {
    return read(parser, files, wishes, joined);
  } catch (error) {
    if (!(error instanceof LineError)) throw error;
    const { file, line } = error.file ? error : joined.originOf(error.line);
    throw new LineError(line, error.reason, files.length > 1 ? file : undefined);
  }
}
