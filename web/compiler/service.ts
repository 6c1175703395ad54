// All that needs TypeScript's parser and checker. It runs in the compiler worker.
import type { BlockJson } from "../../blocks/catalogue/stored";
import { compileProgram } from "../../codegen/compile";
import { toSketch } from "../../codegen/cpp/sketch";
import { isParsed, toBlocks, type Decompiled } from "../../codegen/decompile/decompile";
import { snippetBlocks } from "../../codegen/decompile/snippet";
import { callHelpAt, completionsAt, hoverAt, type Cursor } from "../../codegen/frontend/assist";
import { checkProgram } from "../../codegen/frontend/check";
import { rewire, type Rewired, type WireChange } from "../../codegen/wiring/edit";
import { readWiring, type Wiring } from "../../codegen/wiring/read";
import type { ExtensionRequest, Extensions } from "../../runtime/api/package";
import { environmentOf } from "../../runtime/environment";
import type { Environment } from "../../runtime/environment/environment";
import { hasErrors, type Problem } from "../../runtime/problem";
import type { Program } from "../../src/project/project";
import type { Authoring } from "./authoring";

export interface Reading {
  readonly blocks?: Decompiled;
  /** The errors that keep the text from becoming blocks. */
  readonly problems: Problem[];
}

export interface ProgramCursor extends Cursor {
  readonly extensions: Extensions | undefined;
}

function atCursor<T>(
  answer: (cursor: Cursor, environment: Environment) => T,
): (cursor: ProgramCursor) => T {
  return (cursor) => answer(cursor, environmentOf(cursor, cursor.extensions));
}

/** A `lenient` reading makes blocks of any text that parses, whatever else is wrong with it. */
function read(
  { device, source }: Pick<Program, "device" | "source">,
  previous: unknown,
  lenient: boolean,
  extensions?: Extensions,
): Reading {
  const checked = checkProgram(source, environmentOf({ device }, extensions));
  const errors = checked.problems.filter(({ severity }) => severity === "error");
  if (errors.length > 0 && !(lenient && isParsed(checked))) return { problems: errors };
  return { blocks: toBlocks(checked, previous), problems: [] };
}

/** The reader and the library are fetched only for a program that has an extension. */
async function readExtensions(request: ExtensionRequest): Promise<Extensions> {
  const reader = await import("../../codegen/packages/read-extensions").catch(giveUp);
  return reader.readExtensions(request);
}

/** Likewise fetched only for someone who writes one. */
function forAuthors<A extends unknown[], T>(
  pick: (authoring: Authoring) => (...args: A) => T,
): (...args: A) => Promise<T> {
  return async (...args) => {
    const { authoring } = await import("./authoring").catch(giveUp);
    return pick(authoring)(...args);
  };
}

/** A worker remembers that a download has failed. With an uncaught error, it is replaced. */
function giveUp(error: unknown): Promise<never> {
  reportError(error);
  return new Promise(() => undefined);
}

export const service = {
  candidatesIn: forAuthors(({ candidatesIn }) => candidatesIn),
  makeBlocks: forAuthors(({ makeBlocks }) => makeBlocks),
  takeBack: forAuthors(({ takeBack }) => takeBack),
  lackedByMakeCode: forAuthors(({ lackedByMakeCode }) => lackedByMakeCode),
  definitionOf: forAuthors(({ definitionOf }) => definitionOf),
  problemsOfPackage: forAuthors(({ problemsOfPackage }) => problemsOfPackage),
  wiring: (source: string, device: string, extensions: Extensions | undefined): Wiring =>
    readWiring(checkProgram(source, environmentOf({ device }, extensions))),
  rewire: (
    source: string,
    device: string,
    change: WireChange,
    extensions: Extensions | undefined,
  ): Rewired => rewire(checkProgram(source, environmentOf({ device }, extensions)), change),
  completionsAt: atCursor(completionsAt),
  hoverAt: atCursor(hoverAt),
  callHelpAt: atCursor(callHelpAt),
  compile: compileProgram,
  read,
  readExtensions,
  /** Absent while the program has an error. */
  sketch(
    source: string,
    device: string,
    board: string | undefined,
    extensions: Extensions | undefined,
  ): string | undefined {
    const checked = checkProgram(source, environmentOf({ device }, extensions));
    return hasErrors(checked.problems) ? undefined : toSketch(checked, board).sketch;
  },
  snippet: (
    code: string,
    { device, source }: Pick<Program, "device" | "source">,
    loose: boolean,
    extensions?: Extensions,
  ): BlockJson[] => snippetBlocks(code, source, environmentOf({ device }, extensions), loose),
};

export type Service = typeof service;
