// Builds a micro:bit's hex with MakeCode's own compiler, offline.
import { limits } from "../../runtime/limits";
import type { Place, Problem } from "../../runtime/problem";
import { UserError, words } from "../../runtime/words";
import { originalEditor } from "../devices/editors";
import { OUT_OF_STACK } from "../frontend/size-limits";
import { compiledFiles } from "./compiled-files";
import { isForV2Only, runtimeWarnings } from "./native-code";
import { MAIN, projectFiles, type ExportedProgram } from "./project-files";
import type { PxtDiagnostic, PxtResult, PxtScope } from "./pxt";
import { MODULES } from "./sent-package";

const V2_ONLY = "mbcodal";
const TOO_BIG = 9283;
const NO_SUCH_SHIM = /^function not found: .*\(shim=(.+)\)$/;

const MEGABYTES = limits.hexSourceLetters / 2 ** 20;
const TOO_MUCH_TEXT: Problem = {
  severity: "error",
  message: words(
    "This program is too large for a micro:bit: the limit for its text is {megabytes} MB.",
    { megabytes: MEGABYTES },
  ),
};

export interface BuiltHex {
  readonly hex?: string;
  readonly problems: readonly Problem[];
  /** Those that the program gets to, and that the runtime has no code for. */
  readonly missingShims?: readonly MissingShim[];
}

export interface MissingShim {
  readonly name: string;
  /** Where it is declared or called. */
  readonly place: Place;
}

/** Reads one of the files that the build puts in makecode/. */
export type ReadMakeCodeFile = (name: string) => Promise<string>;

export class HexBuilder {
  private readonly ready: Promise<void>;
  private readonly runtimes: Map<string, string[]> = new Map();
  /** MakeCode's compiler keeps its state in globals, so builds take turns. */
  private lastBuild: Promise<unknown> = Promise.resolve();
  /** A radio game goes onto one board after another. */
  private latest: { key: string; built: BuiltHex } | undefined;

  constructor(
    private readonly scope: PxtScope,
    private readonly read: ReadMakeCodeFile,
  ) {
    this.ready = this.prepare();
  }

  /** A universal hex or, for a program that a V1 can't hold, one for the V2 alone. */
  build(program: ExportedProgram): Promise<BuiltHex> {
    const build = this.lastBuild.then(async () => {
      const key = JSON.stringify(program);
      if (this.latest?.key !== key) this.latest = { key, built: await this.buildNow(program) };
      return this.latest.built;
    });
    this.lastBuild = build.catch(() => undefined);
    return build;
  }

  private async prepare(): Promise<void> {
    const { scope } = this;
    // Taken for a page, it uses the compressor that it carries.
    scope.window = { LZMA: scope.LZMA, location: { href: "" } };
    scope.pxt.Util.isNodeJS = false;
    scope.pxt.Util.httpRequestCoreAsync = (): Promise<never> =>
      Promise.reject(new Error("offline"));
    scope.pxt.packagesConfigAsync = (): Promise<object> => Promise.resolve({});
    scope.pxt.setAppTarget(scope.JSON.parse(await this.read("target.json")));
  }

  private async buildNow(program: ExportedProgram): Promise<BuiltHex> {
    const own = [program.source, ...Object.values(program.files ?? {})];
    if (own.reduce((sum, { length }) => sum + length, 0) > limits.hexSourceLetters)
      return { problems: [TOO_MUCH_TEXT] };
    await this.ready;
    const warnings = runtimeWarnings(program);
    if (program.dependencies?.some(isForV2Only))
      return outcome(program, await this.compile(program, V2_ONLY), warnings);
    const both = await this.compile(program, null);
    if (!both.diagnostics.some(({ code }) => code === TOO_BIG))
      return outcome(program, both, warnings);
    const message = words(
      "This program is too large for a micro:bit V1, so the file is for a V2 only.",
    );
    return outcome(program, await this.compile(program, V2_ONLY), [
      ...warnings,
      { severity: "warning", message },
    ]);
  }

  private async compile(program: ExportedProgram, variant: string | null): Promise<PxtResult> {
    const { pxt, ts } = this.scope;
    pxt.setAppTargetVariant(variant, { temporary: true });
    const host = new pxt.SimpleHost({ ...compiledFiles(program) });
    host.getHexInfoAsync = async ({ sha }): Promise<{ hex: string[] }> => ({
      hex: await this.runtime(sha),
    });
    const project = new pxt.MainPackage(host);
    project.filesToBePublishedAsync = (): Promise<object> =>
      Promise.resolve(projectFiles(program, originalEditor));
    await project.loadAsync();
    const target = project.getTargetOptions();
    target.isNative = true;
    // The service keeps the libraries parsed. Without `apisInfo` it would list them for Python.
    const options = {
      ...(await project.getCompileOptionsAsync(target)),
      apisInfo: { byQName: {} },
    };
    const result = ts.pxtc.service.performOperation("compile", { options });
    if (!("errorMessage" in result)) return result;
    // The rest of it is MakeCode's stack trace.
    const [failure] = result.errorMessage.split("\n");
    throw /call stack|recursion/.test(failure)
      ? new UserError(OUT_OF_STACK.message)
      : new Error(failure);
  }

  private async runtime(sha: string): Promise<string[]> {
    const lines = this.runtimes.get(sha) ?? (await this.read(`${sha}.hex`)).split(/\r?\n/);
    this.runtimes.set(sha, lines);
    return lines;
  }
}

function outcome(
  program: ExportedProgram,
  result: PxtResult,
  warnings: readonly Problem[],
): BuiltHex {
  if (result.success) return { hex: result.outfiles["binary.hex"], problems: warnings };
  const diagnostics = Array.from(result.diagnostics);
  return {
    problems: diagnostics.map((each) => problemFor(each, program)),
    missingShims: diagnostics.flatMap((each) => {
      const name = NO_SUCH_SHIM.exec(textOf(each))?.[1];
      return name ? { name, place: placeOf(each) } : [];
    }),
  };
}

function textOf({ messageText }: PxtDiagnostic): string {
  return typeof messageText === "string" ? messageText : messageText.messageText;
}

function placeOf({
  fileName = MAIN,
  line = 0,
  column = 0,
  start = 0,
  length = 0,
}: PxtDiagnostic): Place {
  const file = fileName.startsWith(MODULES) ? fileName.slice(MODULES.length) : fileName;
  return {
    line: line + 1,
    column: column + 1,
    start,
    end: start + length,
    ...(fileName !== MAIN && { file }),
  };
}

function problemFor(
  diagnostic: PxtDiagnostic,
  { files = {}, dependencies = [] }: ExportedProgram,
): Problem {
  const { code, fileName } = diagnostic;
  if (code === TOO_BIG) {
    const message = words("This program is too large for a micro:bit.");
    return { severity: "error", message };
  }
  const [text, place] = [textOf(diagnostic), placeOf(diagnostic)];
  // The compiler joins all assembly, and puts its faults on any file's first line.
  const assembly = [
    ...dependencies.flatMap((one) => Object.keys(one.files).map((name) => `${one.key}/${name}`)),
    ...Object.keys(files),
  ].filter((path) => path.endsWith(".asm"));
  if (assembly.length > 0 && /^\s*-> Line/.test(text)) {
    const message = words("There is a mistake in the assembly code ({files}): {text}", {
      files: assembly.join(", "),
      text: text.replace("->", "").trim(),
    });
    return { severity: "error", message };
  }
  if (fileName?.startsWith(MODULES)) {
    const message = words("MakeCode's compiler says of {file}, line {line}: {text}", {
      file: place.file!,
      line: place.line,
      text,
    });
    return { severity: "error", message };
  }
  const isFurtherFile = fileName !== undefined && Object.hasOwn(files, fileName);
  return {
    severity: "error",
    message: words("MakeCode's compiler says: {text}", { text }),
    place: fileName === MAIN || isFurtherFile ? place : undefined,
  };
}
