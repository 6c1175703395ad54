// Takes programs to blocks and back, through the real checker and through JSON.
import assert from "node:assert/strict";
import { allBlocks, type BlockJson, type WorkspaceJson } from "../../blocks/catalogue/stored";
import { toBlocks } from "../../codegen/decompile/decompile";
import { checkProgram } from "../../codegen/frontend/check";
import { generateSource } from "../../codegen/generate/generate";
import { environmentOf } from "../../runtime/environment";
import { inEnglish } from "../../speech/speaker";

export function errorsIn(source: string, device = "microbit") {
  return checkProgram(source, environmentOf({ device }))
    .problems.filter(({ severity }) => severity === "error")
    .map(({ place, message }) => `line ${place?.line}: ${inEnglish(message)}`);
}

export function blocksOf(source: string, device = "microbit", previous?: unknown): WorkspaceJson {
  const { blocks } = toBlocks(checkProgram(source, environmentOf({ device })), previous);
  return JSON.parse(JSON.stringify(blocks)) as WorkspaceJson;
}

export function textOf(blocks: WorkspaceJson, device = "microbit") {
  const { source, problems } = generateSource(blocks, environmentOf({ device }));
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
