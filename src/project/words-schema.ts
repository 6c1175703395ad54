// The shape of `Words`, for those that come from where they can't be trusted.
import * as z from "zod/mini";
import type { Value, Words } from "../../runtime/words";

const decimals = z.int().check(z.minimum(0), z.maximum(20));

export const valueSchema: z.ZodMiniType<Value> = z.lazy(() =>
  z.union([z.string(), z.number(), wordsSchema]),
);

export const wordsSchema: z.ZodMiniType<Words> = z.union([
  z.object({
    id: z.string(),
    values: z.optional(z.record(z.string(), valueSchema)),
    context: z.optional(z.string()),
  }),
  z.object({
    figure: z.number(),
    decimals: z.optional(
      z.tuple([decimals, decimals]).check(z.refine(([least, most]) => least <= most)),
    ),
  }),
  z.object({ parts: z.array(valueSchema), separator: z.string() }),
  z.object({ anyOf: z.array(valueSchema) }),
  z.object({ capitalised: z.lazy(() => wordsSchema) }),
  z.object({ translations: z.record(z.string(), z.string()) }),
]);
