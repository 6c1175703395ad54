import { Option, type Command } from "commander";
import fs from "node:fs";
import path from "node:path";
import { hasErrors } from "../../../runtime/problem";
import { UserError, words } from "../../../runtime/words";
import { arduinoBoards } from "../../export/formats";
import { safeFileName } from "../../project/file-names";
import { openArgument } from "../open";
import { choiceOption, deviceOption, FILE_HELP, jsonOption } from "../options";
import { forEachFile, printable, type FileResult } from "../results";
import { targets, type Output, type TargetOptions } from "../targets";

interface ConvertOptions extends TargetOptions {
  readonly to: string;
  readonly device?: string;
  readonly output?: string;
  readonly outDir?: string;
  readonly json?: boolean;
}

export function convertCommand(cli: Command): void {
  cli
    .command("convert")
    .description("write projects in another form, or as files for the real devices")
    .argument("<file...>", FILE_HELP)
    .addOption(
      choiceOption("--to <form>", "what to write", Object.keys(targets)).makeOptionMandatory(),
    )
    .addOption(deviceOption())
    .addOption(choiceOption("--board <board>", "a panel's Arduino", arduinoBoards))
    .addOption(new Option("-o, --output <file>", "the file to write").conflicts("outDir"))
    .option("--out-dir <folder>", "the folder to write into, keeping each input's name")
    .addOption(jsonOption())
    .action(convert);
}

async function convert(files: string[], options: ConvertOptions, command: Command): Promise<void> {
  if (!options.output && !options.outDir) command.error("error: give -o FILE or --out-dir FOLDER");
  if (options.output && files.length > 1) command.error("error: several files need --out-dir");
  const written = new Set<string>();
  await forEachFile(files, options.json, (file) => convertFile(file, options, written));
}

async function convertFile(
  file: string,
  options: ConvertOptions,
  written: Set<string>,
): Promise<FileResult> {
  const opened = await openArgument(file, options.device);
  const converted = await targets[options.to](opened.project, options);
  const problems = [...opened.problems, ...converted.problems];
  if (hasErrors(problems)) return { ok: false, problems, details: { outputs: [] } };
  const several = converted.outputs.length > 1;
  const outputs = converted.outputs.map((output) => {
    const target = pathFor(output, opened.name, several, options);
    writeOnce(target, output.content, written);
    return target;
  });
  const describe = (): string => outputs.map((each) => `  wrote ${printable(each)}`).join("\n");
  return { ok: true, problems, details: { outputs }, describe };
}

/** Where a project makes several files, each has its program's name before its ending. */
function pathFor(output: Output, name: string, several: boolean, options: ConvertOptions): string {
  const program = several ? `.${safeFileName(output.program!)}` : "";
  if (!options.output) return path.join(options.outDir!, name + program + output.ending);
  const { dir, name: stem, ext } = path.parse(options.output);
  return several ? path.join(dir, stem + program + ext) : options.output;
}

function writeOnce(file: string, content: Output["content"], written: Set<string>): void {
  if (written.has(file)) {
    throw new UserError(
      words(
        `${file} was just written from another input with the same name. Convert this one into another folder.`,
        `${file} wurde gerade aus einer anderen Eingabe gleichen Namens geschrieben. Wandle diese in einen anderen Ordner um.`,
      ),
    );
  }
  written.add(file);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, content);
}
