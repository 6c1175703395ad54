// An earlier version of a program as pictures of its stacks.
import { html, type TemplateResult } from "lit";
import { catalogueFor } from "../../blocks/catalogue/catalogue";
import { storedStacks, workspaceOf, type BlockJson } from "../../blocks/catalogue/stored";
import { renderBlocksSvg } from "../../blocks/workspace/render-svg";
import { generateSource } from "../../codegen/generate/generate";
import { environmentOf } from "../../runtime/environment";
import type { Environment } from "../../runtime/environment/environment";
import { say } from "../../speech/reader";
import type { Program, Project } from "../../src/project/project";
import { compiler } from "../compiler/compiler";
import { loadExtensions } from "../compiler/extensions";

/** What a stack says, wherever it lies. A loose one has no code. */
function contentOf(stack: BlockJson, environment: Environment): string {
  const { source } = generateSource(workspaceOf([stack]), environment);
  return source || JSON.stringify({ ...stack, id: undefined, x: undefined, y: undefined });
}

interface Stacks {
  readonly stacks: readonly BlockJson[];
  readonly environment: Environment;
}

async function stacksOf(project: Project, id: string): Promise<Stacks | undefined> {
  const program = project.programs.find((each) => each.id === id);
  if (!program) return undefined;
  const extensions = await loadExtensions(project, program);
  const { blocks } = await compiler.read(program, program.blocks ?? {}, true, extensions);
  const environment = environmentOf(program, extensions);
  return blocks && { stacks: storedStacks(blocks.blocks), environment };
}

/** The stacks that `present` lacks come first, and are marked. Nothing, for text that can't be read. */
export async function versionBlocks(
  { id }: Program,
  version: Project,
  present: Project,
): Promise<TemplateResult[] | undefined> {
  const [then, now] = await Promise.all([version, present].map((project) => stacksOf(project, id)));
  if (!then) return undefined;
  const { stacks, environment } = then;
  const kept = new Set(now?.stacks.map((stack) => contentOf(stack, now.environment)));
  return stacks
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
