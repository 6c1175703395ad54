// Blocks of an extension take it with them, into another program or another project.
import type { Context } from "../base/context";
import type { ExtensionWish } from "../base/extension-wish";
import { allBlocks, type BlockJson } from "../catalogue/stored";
import type { Clip } from "./clip";

export function withExtensions(clip: Clip, { catalogue, questions }: Context): Clip {
  const { extensions } = catalogue.environment;
  if (!extensions) return clip;
  const blocks = allBlocks([clip.block, ...clip.needs] as BlockJson[]);
  const declarations = new Set(blocks.map(({ type }) => catalogue.declarationOf(type)));
  // An enum's member and a code block have names in their fields.
  const texts = blocks.flatMap(({ fields }) => [fields?.ENUM ?? "", fields?.CODE ?? ""]);
  const named = texts.join(" ").match(/[\p{ID_Continue}$.]+/gu) ?? [];
  const isNamed = (name: string): boolean => named.some((it) => `${it}.`.startsWith(`${name}.`));
  const uses = extensions.packages
    .filter(({ role }) => role === "used")
    .filter(({ api }) => api.some((each) => declarations.has(each) || isNamed(each.name)))
    .map(({ key }) => key);
  const packages = uses.length > 0 ? questions?.packagesOf(extensions) : undefined;
  return { ...clip, isExtended: true, uses, packages };
}

/** Absent if the program has all that the clip needs. */
export function wishFor(
  { uses = [], packages }: Clip,
  { catalogue }: Context,
): ExtensionWish | undefined {
  const held = catalogue.environment.packages.map(({ key }) => key);
  const keys = uses.filter((key) => !held.includes(key));
  return keys.length > 0 ? { keys, packages } : undefined;
}

/** It only names its extensions, and says where they come from. */
export function withoutFiles(clip: Clip): Clip {
  const notes = Object.entries(clip.packages ?? {}).map(
    ([key, { from }]) => [key, { files: {}, from }] as const,
  );
  return { ...clip, packages: clip.packages && Object.fromEntries(notes) };
}
