import type { Json } from "../../json";
import type { Fact } from "../../kernel/part";
import { words, type Words } from "../../words";

function sayMiss(found: Json, wanted: Json): Words | undefined {
  if (!Array.isArray(found) || !Array.isArray(wanted)) return undefined;
  const wrong = (found as string[]).flatMap((row, y) => {
    const other: unknown = wanted[y];
    return [...row].flatMap((dot, x) =>
      typeof other === "string" && other[x] === dot ? [] : { x, y },
    );
  });
  if (wrong.length === 0) return undefined;
  return words(
    "shows another picture: {count, plural, one {# dot is} other {# dots are}} wrong, the first at x = {x}, y = {y}",
    { count: wrong.length, ...wrong[0] },
  );
}

export const rows: Fact = { say: () => words("shows this picture"), sayMiss };
