import { toBlocks } from "../../codegen/decompile/decompile";
import { checkProgram } from "../../codegen/frontend/check";
import { BLOCKS_FILE, readBlocksFile } from "../../codegen/makecode/blocks-file";
import type { MakeCodeProject } from "../../codegen/makecode/unpack";
import { sourceHash } from "../../codegen/source-hash";
import type { Extensions } from "../../runtime/api/package";
import { environmentOf } from "../../runtime/environment";
import { hasErrors, type Problem } from "../../runtime/problem";
import { extensionsOf } from "./extensions";
import type { Program, Project } from "./project";

/** The program with blocks that stand for its source, unless the source has an error. */
export function withBlocks(
  program: Program,
  extensions?: Extensions,
): { program: Program; problems: Problem[] } {
  const checked = checkProgram(program.source, environmentOf(program, extensions));
  const problems = checked.problems.map((problem) => ({ ...problem, program: program.id }));
  const blocksFor = sourceHash(program.source);
  const upToDate = program.blocks && program.blocksFor === blocksFor;
  if (upToDate || hasErrors(problems)) return { program, problems };
  const { blocks } = toBlocks(checked, program.blocks);
  return { program: { ...program, blocks, blocksFor }, problems };
}

/**
 * Gives a project that was opened from our own .hex or .mkcd the blocks that went into the file.
 * If the text was changed in MakeCode since, they follow it, as after any edit to the text.
 */
export function withBlocksFrom({ files }: MakeCodeProject, project: Project): Project {
  const stored = files[BLOCKS_FILE] && readBlocksFile(files[BLOCKS_FILE]);
  if (!stored) return project;
  const [plain] = project.programs;
  const { program } = withBlocks({ ...plain, ...stored }, extensionsOf(project, plain));
  const isInStep = program.blocksFor === sourceHash(program.source);
  return isInStep ? { ...project, programs: [program] } : project;
}
