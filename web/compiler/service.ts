// All that needs TypeScript's parser and checker. It runs in the compiler worker.
import { compileProgram } from "../../codegen/compile";
import { callHelpAt, completionsAt, hoverAt } from "../../codegen/frontend/assist";

export const service = {
  completionsAt,
  hoverAt,
  callHelpAt,
  compile: compileProgram,
  read,
};

export type Service = typeof service;
