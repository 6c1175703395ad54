// Takes programs to blocks and back, through the real checker and through JSON.
import assert from "node:assert/strict";
import { allBlocks, type BlockJson, type WorkspaceJson } from "../../blocks/catalogue/stored";
import { toBlocks } from "../../codegen/decompile/decompile";
import { checkProgram } from "../../codegen/frontend/check";
import { generateSource } from "../../codegen/generate/generate";
import { environmentOf } from "../../runtime/environment";
import type { Environment } from "../../runtime/environment/environment";
import { inEnglish } from "../../speech/speaker";
import { extensionsOf } from "../../src/project/extensions";
import type { Program, Project } from "../../src/project/project";

/** A kind of device, or the environment of a program that has extensions. */
type Where = string | Environment;

const within = (device: Where) => (typeof device === "string" ? environmentOf({ device }) : device);

export const environmentIn = (project: Project, program: Program) =>
  environmentOf(program, extensionsOf(project, program));

export function errorsIn(source: string, device: Where = "microbit") {
  return checkProgram(source, within(device))
    .problems.filter(({ severity }) => severity === "error")
    .map(({ place, message }) => `line ${place?.line}: ${inEnglish(message)}`);
}

export function blocksOf(
  source: string,
  device: Where = "microbit",
  previous?: unknown,
): WorkspaceJson {
  const { blocks } = toBlocks(checkProgram(source, within(device)), previous);
  return JSON.parse(JSON.stringify(blocks)) as WorkspaceJson;
}

export function textOf(blocks: WorkspaceJson, device: Where = "microbit") {
  const { source, problems } = generateSource(blocks, within(device));
  assert.deepEqual(problems, []);
  return source;
}

export function workspace(...blocks: BlockJson[]): WorkspaceJson {
  return { blocks: { languageVersion: 0, blocks } };
}

export const stacksIn = (blocks: WorkspaceJson) => blocks.blocks!.blocks;

export function ofType(blocks: WorkspaceJson, type: string) {
  return allBlocks(stacksIn(blocks)).filter((block) => block.type === type);
}

/** The text of each code block. */
export function codeIn(blocks: WorkspaceJson) {
  return ["code_statement", "code_expression"]
    .flatMap((type) => ofType(blocks, type))
    .map(({ fields }) => fields!.CODE);
}
