// The macros of each chip's core, by the chip's id. Only the reader of sketches needs them.
import type { CoreMacros } from "../targets/core-macros";
import { tileCore } from "./blinks/core";
import { d1MiniCore } from "./panel/d1-mini-core";
import { unoCore } from "./panel/uno-core";

export const cores: Readonly<Record<string, CoreMacros>> = {
  blinks: tileCore,
  uno: unoCore,
  "d1-mini": d1MiniCore,
};
