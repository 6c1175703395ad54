import { allBlocks, storedStacks, type WorkspaceJson } from "../../blocks/catalogue/stored";
import type { Environment } from "../../runtime/environment/environment";

/** Whether a code block names something of an extension's. It may be from before that was there. */
export function hasCodeForExtensions(blocks: WorkspaceJson, { extensions }: Environment): boolean {
  if (!extensions) return false;
  const declared = extensions.packages.flatMap(({ api }) => api);
  const names = new Set(declared.map(({ name }) => name.split(".")[0]));
  return allBlocks(storedStacks(blocks)).some(({ fields }) =>
    String(fields?.CODE ?? "")
      .match(/[\p{ID_Continue}$]+/gu)
      ?.some((word) => names.has(word)),
  );
}
