import * as z from "zod/mini";

/**
 * An object's schema that keeps the keys it doesn't know, so that they survive a save. Its type
 * has only the known ones, so that a misspelt key is an error.
 */
export const looseObject = z.looseObject as typeof z.object;
