import type { Json } from "../../json";
import type { Fact } from "../../kernel/part";
import { words, type Words } from "../../words";

function sayMiss(part: Words, found: Json, wanted: Json): Words | undefined {
  if (!Array.isArray(found) || !Array.isArray(wanted)) return undefined;
  const wrong = (found as string[]).flatMap((row, y) => {
    const other: unknown = wanted[y];
    return [...row].flatMap((dot, x) =>
      typeof other === "string" && other[x] === dot ? [] : { x, y },
    );
  });
  if (wrong.length === 0) return undefined;
  return words(
    "{part} shows another picture: {count, plural, one {# dot is} other {# dots are}} wrong, the first at x = {x}, y = {y}",
    { part, count: wrong.length, ...wrong[0] },
  );
}

export const rows: Fact = { say: (part) => words("{part} shows this picture", { part }), sayMiss };
