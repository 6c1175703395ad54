// A toolbox that offers only some types of block, for a lesson.
import type { Category } from "../../runtime/api/declaration";
import type { Catalogue } from "./catalogue";
import type { BlockJson } from "./stored";
import { drawersOf, withoutEmpty, type Drawer } from "./toolbox";

/** A drawer that makes names is there, with its buttons, if this block is on offer. */
const MAKERS: Record<string, string | undefined> = {
  variables: "variable_get",
  functions: "function_call",
};

/** A block that makes an object is offered inside a `set`. */
function typeOffered({ type, inputs }: BlockJson): string {
  return (type === "variable_set" && inputs?.VALUE?.block?.type) || type;
}

/** The types that can be chosen, drawer by drawer. */
export function choicesOf(catalogue: Catalogue): { category: Category; types: string[] }[] {
  return drawersOf(catalogue).flatMap(({ category, blocks, more }) => {
    const types = [MAKERS[category.id] ?? [], [...blocks, ...more].map(typeOffered)].flat();
    return types.length > 0 ? { category, types: [...new Set(types)] } : [];
  });
}

/** So few blocks need not be folded away. */
export function reducedDrawers(catalogue: Catalogue, offered: readonly string[]): Drawer[] {
  const types = new Set<string | undefined>(offered);
  const drawers = drawersOf(catalogue).map(({ category, blocks, more, headings }) => {
    const all = [...blocks, ...more].filter((block) => types.has(typeOffered(block)));
    const kept = [...new Set(all.map((block) => headings.get(block)))].flatMap((heading) =>
      all.filter((block) => headings.get(block) === heading),
    );
    return { category, blocks: kept, more: [], headings };
  });
  return withoutEmpty(
    drawers,
    ({ category, blocks }) => blocks.length > 0 || types.has(MAKERS[category.id]),
  );
}
