// All that needs TypeScript's parser and checker. It runs in the compiler worker.
import { compileProgram } from "../../codegen/compile";

export const service = {
  compile: compileProgram,
};

export type Service = typeof service;
