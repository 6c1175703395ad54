import { Option, type Command } from "commander";
import path from "node:path";
import { hasErrors } from "../../../../runtime/problem";
import { UserError, words } from "../../../../runtime/words";
import { realBoards } from "../../../export/formats";
import { refusedByIde, sketchName } from "../../../export/sketch-names";
import { distinctFileNames } from "../../../project/file-names";
import { isStandardOutput, isStream } from "../disk";
import { inputsOf, type Input, type OpenOptions } from "../open";
import { choiceOption, deviceOption, FILE_HELP, jsonOption } from "../options";
import { OutputFiles } from "../output-files";
import { packageOption } from "../package-option";
import { forEachFile, printable, problemOf, type FileResult } from "../results";
import { targets, type Output, type TargetOptions } from "../targets";

interface ConvertOptions extends TargetOptions, OpenOptions {
  readonly to: string;
  readonly output?: string;
  readonly outDir?: string;
  readonly force?: boolean;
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
    .addOption(
      choiceOption(
        "--board <board>",
        "a panel's Arduino, or the version of a Calliope mini",
        realBoards.map(({ id }) => id),
      ),
    )
    .addOption(packageOption())
    .addOption(new Option("-o, --output <file>", "the file to write").conflicts("outDir"))
    .option("--out-dir <folder>", "the folder to write into, keeping each input's name")
    .option("--force", "replace an input, a source or a project that is in the way")
    .addOption(jsonOption())
    .action(convert);
}

async function convert(files: string[], options: ConvertOptions, command: Command): Promise<void> {
  if (!options.output && !options.outDir) command.error("error: give -o FILE or --out-dir FOLDER");
  if (options.output && files.length > 1) command.error("error: several files need --out-dir");
  const inputs: Input[] = [];
  for await (const input of inputsOf(files)) inputs.push(input);
  if (options.output && inputs.length > 1)
    command.error(`error: ${printable(files[0])} holds several files, which need --out-dir`);
  const disk = new OutputFiles(
    inputs.flatMap(({ paths }) => paths),
    options,
  );
  await forEachFile(inputs, options.json, (file) => convertFile(file, options, disk));
}

async function convertFile(
  input: Input,
  options: ConvertOptions,
  disk: OutputFiles,
): Promise<FileResult> {
  const opened = await input.open(options);
  const converted = await targets[options.to](opened.project, options);
  const problems = [...opened.problems, ...converted.problems];
  if (hasErrors(converted.problems) && !converted.isUsable)
    return { ok: false, problems, details: { outputs: [] } };
  const outputs: string[] = [];
  try {
    const isSketch = options.to === "ino";
    const spelt = isSketch ? sketchName : (name: string): string => name;
    const name = opened.isNameMade ? spelt(opened.name) : opened.name;
    const paths = pathsFor(converted.outputs, name, spelt, options);
    const files = converted.outputs.map((output, i) => ({
      ...output,
      file: withOwnEnding(paths[i], output),
    }));
    disk.write(files, input.paths, (written) => outputs.push(written));
    for (const each of outputs.filter((file) => isSketch && file.endsWith(".ino")))
      problems.push(...refusedByIde(path.basename(each)));
  } catch (error) {
    problems.push(problemOf(error));
  }
  const listed = outputs.filter((each) => !isStandardOutput(each));
  const describe = (): string => listed.map((each) => `  wrote ${printable(each)}`).join("\n");
  return {
    ok: !hasErrors(problems),
    problems,
    details: { outputs },
    describe: listed.length > 0 ? describe : undefined,
  };
}

function withOwnEnding(file: string, { ending, inPlaceOf }: Output): string {
  if (!inPlaceOf) return file;
  if (isStream(file)) {
    throw new UserError(
      words("Nothing is written to {file}. Convert it with --to {format}.", {
        file,
        format: ending.slice(1),
      }),
    );
  }
  return (
    (file.toLowerCase().endsWith(inPlaceOf) ? file.slice(0, -inPlaceOf.length) : file) + ending
  );
}

/** Where a project makes several files, each has its program's name before its ending. */
function pathsFor(
  outputs: readonly Output[],
  name: string,
  spelt: (name: string) => string,
  options: ConvertOptions,
): string[] {
  const ending = outputs[0].inPlaceOf ?? outputs[0].ending;
  const file = options.output ?? path.join(options.outDir!, name + ending);
  if (outputs.length === 1) return [file];
  if (isStream(file)) {
    throw new UserError(
      words("This project makes {count} files, and {file} takes one. Give --out-dir.", {
        count: outputs.length,
        file,
      }),
    );
  }
  const endingLength = (file.toLowerCase().endsWith(ending) ? ending : path.extname(file)).length;
  const stem = file.slice(0, file.length - endingLength);
  const programs = distinctFileNames(outputs.map(({ program }) => spelt(program!))).map(spelt);
  return programs.map((program) => `${stem}.${program}${file.slice(stem.length)}`);
}
