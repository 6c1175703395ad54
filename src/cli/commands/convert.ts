import { Option, type Command } from "commander";
import path from "node:path";
import { hasErrors } from "../../../runtime/problem";
import { arduinoBoards } from "../../export/formats";
import { distinctFileNames } from "../../project/file-names";
import { OutputFiles } from "../disk";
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
  const disk = new OutputFiles(files);
  await forEachFile(files, options.json, (file) => convertFile(file, options, disk));
}

async function convertFile(
  file: string,
  options: ConvertOptions,
  disk: OutputFiles,
): Promise<FileResult> {
  const opened = await openArgument(file, options.device);
  const converted = await targets[options.to](opened.project, options);
  const problems = [...opened.problems, ...converted.problems];
  if (hasErrors(problems)) return { ok: false, problems, details: { outputs: [] } };
  const outputs = pathsFor(converted.outputs, opened.name, options);
  converted.outputs.forEach(({ content }, i) => disk.write(outputs[i], content, file));
  const describe = (): string => outputs.map((each) => `  wrote ${printable(each)}`).join("\n");
  return { ok: true, problems, details: { outputs }, describe };
}

/** Where a project makes several files, each has its program's name before its ending. */
function pathsFor(outputs: readonly Output[], name: string, options: ConvertOptions): string[] {
  const [{ ending }] = outputs;
  const file = options.output ?? path.join(options.outDir!, name + ending);
  if (outputs.length === 1) return [file];
  const endingLength = (file.toLowerCase().endsWith(ending) ? ending : path.extname(file)).length;
  const stem = file.slice(0, file.length - endingLength);
  const programs = distinctFileNames(outputs.map(({ program }) => program!));
  return programs.map((program) => `${stem}.${program}${file.slice(stem.length)}`);
}
