import { toBlocks } from "../../codegen/decompile/decompile";
import { checkProgram } from "../../codegen/frontend/check";
import { sourceHash } from "../../codegen/source-hash";
import { deviceKind } from "../../runtime/devices";
import { hasErrors, type Problem } from "../../runtime/problem";
import type { Program } from "./project";

/** The program with blocks that stand for its source, unless the source has an error. */
export function withBlocks(program: Program): { program: Program; problems: Problem[] } {
  const checked = checkProgram(program.source, deviceKind(program.device));
  const problems = checked.problems.map((problem) => ({ ...problem, program: program.id }));
  const blocksFor = sourceHash(program.source);
  const upToDate = program.blocks && program.blocksFor === blocksFor;
  if (upToDate || hasErrors(problems)) return { program, problems };
  const { blocks } = toBlocks(checked, program.blocks);
  return { program: { ...program, blocks, blocksFor }, problems };
}
