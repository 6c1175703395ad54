// An earlier version of a program as pictures of its stacks.
import { html, type TemplateResult } from "lit";
import { catalogueFor } from "../../blocks/catalogue/catalogue";
import { workspaceOf, type BlockJson, type WorkspaceJson } from "../../blocks/catalogue/stored";
import { renderBlocksSvg } from "../../blocks/workspace/render-svg";
import { generateSource } from "../../codegen/generate/generate";
import { environmentOf } from "../../runtime/environment";
import type { Environment } from "../../runtime/environment/environment";
import { say } from "../../speech/reader";
import type { Program } from "../../src/project/project";
import { compiler } from "../compiler/compiler";

/** What a stack says, wherever it lies. A loose one has no code. */
function contentOf(stack: BlockJson, environment: Environment): string {
  const { source } = generateSource(workspaceOf([stack]), environment);
  return source || JSON.stringify({ ...stack, id: undefined, x: undefined, y: undefined });
}

async function blocksOf(program: Program | undefined): Promise<WorkspaceJson | undefined> {
  return program && (await compiler.read(program, program.blocks ?? {}, true)).blocks?.blocks;
}

/** The stacks that `present` lacks come first, and are marked. Nothing, for text that can't be read. */
export async function versionBlocks(
  program: Program,
  present: Program | undefined,
): Promise<TemplateResult[] | undefined> {
  const [then, now] = await Promise.all([program, present].map(blocksOf));
  if (!then) return undefined;
  const environment = environmentOf(program);
  const kept = new Set(now?.blocks?.blocks?.map((stack) => contentOf(stack, environment)));
  return (then.blocks?.blocks ?? [])
    .map((stack) => ({ stack, isKept: kept.has(contentOf(stack, environment)) }))
    .sort((a, b) => Number(a.isKept) - Number(b.isKept))
    .map(({ stack, isKept }) => {
      const svg = encodeURIComponent(
        renderBlocksSvg(workspaceOf([stack]), catalogueFor(environment)),
      );
      const image = html`<img src="data:image/svg+xml,${svg}" alt=${say("Blocks")} />`;
      return isKept ? image : html`<mark>${image}</mark>`;
    });
}
