// The language's own library. Each kind of device spreads one of these into its `api`.
import type { Declaration } from "../api/declaration";
import { makeCodeMaths, portableMaths } from "./maths";

export const staticTypeScriptApi: readonly Declaration[] = [...makeCodeMaths];

/** The part that has a C++ form. */
export const cppApi: readonly Declaration[] = [...portableMaths];
