// A variable may have the name that an extension is about to take, such as “sonar”.
import { generateSource } from "../../codegen/generate/generate";
import { sourceHash } from "../../codegen/source-hash";
import { environmentOf } from "../../runtime/environment";
import type { Program, Project } from "../../src/project/project";
import { compiler } from "../compiler/compiler";
import { loadExtensions } from "../compiler/extensions";

/**
 * The program as `after` has it, with the text that its blocks write there, which spells such a name
 * otherwise. Absent if nothing changes, or if the text is the user's own.
 */
export async function respelled(
  id: string,
  before: Project,
  after: Project,
): Promise<Program | undefined> {
  const [old, changed] = [before, after].map(({ programs }) =>
    programs.find((it) => it.id === id)!,
  );
  if (!old.blocks) return undefined;
  const [had, has] = await Promise.all([
    loadExtensions(before, old),
    loadExtensions(after, changed),
  ]);
  const { source } = generateSource(old.blocks, environmentOf(changed, has));
  if (source === old.source) return undefined;
  if (generateSource(old.blocks, environmentOf(old, had)).source !== old.source) return undefined;
  // In a program with errors, the name may be meant for the extension.
  if (!(await compiler.compile(old, had)).program) return undefined;
  return { ...changed, source, blocksFor: sourceHash(source) };
}
