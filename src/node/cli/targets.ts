// What `convert --to` can make of a project.
import type { Format } from "../../../runtime/kernel/device-kind";
import { hasErrors, type Problem } from "../../../runtime/problem";
import { quotedList, UserError, words } from "../../../runtime/words";
import type { Exporter } from "../../export/exporter";
import { endings, formatsFor, kindsTaking } from "../../export/formats";
import type { Project } from "../../project/project";
import { PROJECT_ENDING, serializeProject } from "../../project/project-file";
import { toLinkHash } from "../../project/share-link";
import { DEFAULT_PORT, LOOPBACK } from "../server/server";
import { nodeHost } from "./node-host";

export interface Output {
  /** Set where each program makes a file of its own. */
  readonly program?: string;
  readonly ending: string;
  /** The ending that was asked for, if this is another. */
  readonly inPlaceOf?: string;
  readonly content: string | Uint8Array;
}

export interface Converted {
  readonly outputs: readonly Output[];
  readonly problems: readonly Problem[];
  /** Each error is about a file that another stands in for, so all of them are worth writing. */
  readonly isUsable?: boolean;
}

export interface TargetOptions {
  readonly board?: string;
}

type Target = (project: Project, options: TargetOptions) => Converted | Promise<Converted>;

function projectFile(project: Project): Converted {
  return {
    outputs: [{ ending: PROJECT_ENDING, content: serializeProject(project) }],
    problems: [],
  };
}

function sources({ programs, packages = {} }: Project): Converted {
  const outputs = programs.map(({ id, source }) => ({
    program: id,
    ending: ".ts",
    content: source,
  }));
  const problems = programs.flatMap(({ id, uses = [], files = {} }): Problem[] => {
    const rest = [...Object.keys(files), ...uses.filter((key) => Object.hasOwn(packages, key))];
    if (rest.length === 0) return [];
    const message = words(
      "This is only the program's main file, without {rest}. --to project keeps all of it.",
      { rest: quotedList(rest) },
    );
    return [{ severity: "warning", message, program: id }];
  });
  return { outputs, problems };
}

async function blocks(project: Project): Promise<Converted> {
  const { withBlocks } = await import("../../project/with-blocks");
  const { extensionsOf } = await import("../../project/extensions");
  const results = project.programs.map((program) =>
    withBlocks(program, extensionsOf(project, program)),
  );
  const programs = results.map((result) => result.program);
  const problems = results.flatMap((result) => result.problems);
  return { ...projectFile({ ...project, programs }), problems };
}

function link(project: Project): Converted {
  const content = `http://${LOOPBACK}:${DEFAULT_PORT}/${toLinkHash(project)}\n`;
  return { outputs: [{ ending: ".link.txt", content }], problems: [] };
}

let exporter: Exporter | undefined;

/** One file for each program whose device takes the format. */
async function forDevices(format: Format, project: Project, board?: string): Promise<Converted> {
  const programs = project.programs.filter(({ device }) => formatsFor(device).includes(format));
  if (programs.length === 0) throw noSuchDevice(format, project);
  exporter ??= new (await import("../../export/exporter")).Exporter(nodeHost);
  const { rehearse } = await import("../sandbox/rehearsal");
  const outputs: Output[] = [];
  const problems: Problem[] = [];
  let isUsable = true;
  for (const program of programs) {
    const { name, packages } = project;
    const request = { name, program, packages, board: board ?? program.board };
    const asked = await exporter.export({ ...request, format });
    const { instead } = asked;
    const { content, ...made } = instead
      ? await exporter.export({ ...request, format: instead })
      : asked;
    problems.push(
      ...(instead ? asked.problems.filter(({ severity }) => severity === "error") : []),
    );
    problems.push(...made.problems);
    isUsable &&= !hasErrors(made.problems);
    if (!content) continue;
    problems.push(...(await rehearse(project, program, board)));
    const inPlaceOf = instead && endings[format];
    outputs.push({ program: program.id, ending: endings[instead ?? format], inPlaceOf, content });
  }
  return { outputs, problems, isUsable };
}

function noSuchDevice(format: Format, { programs }: Project): UserError {
  const takers = kindsTaking(format)
    .map(({ id }) => id)
    .join(", ");
  const [{ device }] = programs;
  const [instead = "ts"] = formatsFor(device);
  return new UserError(
    words("--to {format} is for {takers}, and this project is for {device}. Try --to {instead}.", {
      format,
      takers,
      device,
      instead,
    }),
  );
}

const deviceTargets = (Object.keys(endings) as Format[]).map((format): [Format, Target] => [
  format,
  (project, { board }): Promise<Converted> => forDevices(format, project, board),
]);

export const targets: Readonly<Record<string, Target>> = {
  project: projectFile,
  ts: sources,
  blocks,
  link,
  ...Object.fromEntries(deviceTargets),
};
