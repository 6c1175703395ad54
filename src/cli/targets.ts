// What `convert --to` can make of a project.
import type { Problem } from "../../runtime/problem";
import type { Project } from "../project/project";
import { PROJECT_ENDING, serializeProject } from "../project/project-file";
import { toLinkHash } from "../project/share-link";
import { DEFAULT_PORT, LOOPBACK } from "../server/server";

export interface Output {
  /** Set where each program makes a file of its own. */
  readonly program?: string;
  readonly ending: string;
  readonly content: string | Uint8Array;
}

export interface Converted {
  readonly outputs: readonly Output[];
  readonly problems: readonly Problem[];
}

export interface TargetOptions {
  readonly board?: "uno" | "d1-mini";
}

type Target = (project: Project, options: TargetOptions) => Converted | Promise<Converted>;

function projectFile(project: Project): Converted {
  return {
    outputs: [{ ending: PROJECT_ENDING, content: serializeProject(project) }],
    problems: [],
  };
}

function sources({ programs }: Project): Converted {
  const outputs = programs.map(({ id, source }) => ({
    program: id,
    ending: ".ts",
    content: source,
  }));
  return { outputs, problems: [] };
}

async function blocks(project: Project): Promise<Converted> {
  const { withBlocks } = await import("../project/with-blocks");
  const results = project.programs.map(withBlocks);
  const programs = results.map((result) => result.program);
  const problems = results.flatMap((result) => result.problems);
  return { ...projectFile({ ...project, programs }), problems };
}

function link(project: Project): Converted {
  const content = `http://${LOOPBACK}:${DEFAULT_PORT}/${toLinkHash(project)}\n`;
  return { outputs: [{ ending: ".link.txt", content }], problems: [] };
}

export const targets: Readonly<Record<string, Target>> = {
  project: projectFile,
  ts: sources,
  blocks,
  link,
};
