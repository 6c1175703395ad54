import type { Parser } from "web-tree-sitter";
import { OPEN_WHOLE_FOLDER } from "../../codegen/ino/file-refusals";
import { loadParser } from "../../codegen/ino/parse";
import { fromSketch, type OpenedSketch } from "../../codegen/ino/read-sketch";
import { isTab, type SketchFile, type SketchFiles } from "../../codegen/ino/sketch-files";
import { ENTRY_POINTS, survey, type Survey } from "../../codegen/ino/survey";
import { limits, tooLarge } from "../../runtime/limits";
import { LineError, type Problem } from "../../runtime/problem";
import { joined, UserError, words, type Words } from "../../runtime/words";
import { inEnglish } from "../../speech/speaker";
import { baseName } from "../project/file-names";
import type { Host } from "../project/host";
import type { Opened, UserFile } from "./open-file";
import { forBoard, projectOf } from "../project/project-file";
import { callsFromElsewhere } from "./sketch-folder";
import { cleanSource, decodeText } from "../project/text";

let parser: Parser | undefined;

function textsOf({ name, bytes, others = [] }: UserFile): SketchFiles {
  const size = others.reduce((sum, other) => sum + other.bytes.length, bytes.length);
  if (size > limits.fileBytes) throw tooLarge();
  const decoded = (file: UserFile): SketchFile => {
    try {
      return { name: file.name, text: cleanSource(decodeText(file.bytes)) };
    } catch (error) {
      if (others.length === 0 || !(error instanceof UserError)) throw error;
      throw new UserError(joined([file.name, error.words], ": "));
    }
  };
  return [decoded({ name: name.replace(/^.*[\\/]/, ""), bytes }), ...others.map(decoded)];
}

function inAnotherTab(name: string): Words {
  return words("If “{name}” is in another of the sketch's files, {openWholeFolder}", {
    name,
    openWholeFolder: OPEN_WHOLE_FOLDER,
  });
}

/** Where a refusal may only mean that the other tabs were left behind, it says so. */
function withAdvice(error: LineError, main: Survey): LineError {
  const reason = inEnglish(error.reason);
  const isOnlyTab = main.defines.size > 0 && !ENTRY_POINTS.some((name) => main.defines.has(name));
  const called = callsFromElsewhere([main]).find((name) => reason.startsWith(`“${name}”`));
  const missing = isOnlyTab ? ENTRY_POINTS[0] : called;
  if (!missing || reason.includes(inEnglish(OPEN_WHOLE_FOLDER))) return error;
  return new LineError(error.line, joined([error.reason, inAnotherTab(missing)]), error.file);
}

function missingEntryPoint({ source }: OpenedSketch): Problem[] {
  const name = ENTRY_POINTS.find((each) => !new RegExp(`^function ${each}\\(`, "m").test(source));
  if (!name) return [];
  const message = joined([words("This sketch has no {name}().", { name }), inAnotherTab(name)]);
  return [{ severity: "warning", message }];
}

function translated(reader: Parser, file: UserFile): OpenedSketch {
  const files = textsOf(file);
  const hasTabs = files.slice(1).some(({ name }) => isTab(name));
  try {
    const sketch = fromSketch(reader, files, file);
    if (hasTabs) return sketch;
    return { ...sketch, problems: [...sketch.problems, ...missingEntryPoint(sketch)] };
  } catch (error) {
    throw error instanceof LineError && !hasTabs ? withAdvice(error, survey(files[0].text)) : error;
  }
}

export async function openSketch(file: UserFile, host: Host): Promise<Opened> {
  const read = (name: string): Promise<Uint8Array> => host.readAsset(`tree-sitter/${name}.wasm`);
  parser ??= await loadParser({
    engine: await read("web-tree-sitter"),
    grammar: await read("tree-sitter-cpp"),
  });
  const { device, source, board, isBoardGuessed, problems } = translated(parser, file);
  const project = forBoard(projectOf(baseName(file.name), device, source), board);
  return { project, problems, isBoardGuessed };
}
