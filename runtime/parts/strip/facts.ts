import type { Json } from "../../json";
import type { Fact } from "../../kernel/part";
import { words, type Words } from "../../words";

function colourText(pixel: Json): string {
  return Array.isArray(pixel) ? `(${pixel.slice(0, 4).join(", ")})` : "?";
}

function sayMiss(part: Words, found: Json, wanted: Json): Words | undefined {
  if (!Array.isArray(found) || !Array.isArray(wanted)) return undefined;
  if (found.length !== wanted.length) {
    return words(
      "{part} has {count, plural, one {# LED} other {# LEDs}}, and should have {wanted}",
      { part, count: found.length, wanted: wanted.length },
    );
  }
  const [ours, theirs] = [found, wanted].map((pixels: Json[]) => pixels.map(colourText));
  const index = ours.findIndex((colour, i) => colour !== theirs[i]);
  if (index < 0) return undefined;
  return words("{part} shows {colour} at LED {index}, and that should be {wanted}", {
    part,
    index,
    colour: ours[index],
    wanted: theirs[index],
  });
}

export const pixels: Fact = {
  say: (part) => words("{part} shows these colours", { part }),
  sayMiss,
};
