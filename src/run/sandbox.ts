// Untrusted programs run in QuickJS, compiled to WebAssembly: it has no files, no process and no
// network to reach, and a memory of its own with a ceiling.
import variant from "@jitl/quickjs-wasmfile-release-sync";
import fs from "node:fs";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
} from "quickjs-emscripten-core";
import { UserError, words } from "../../runtime/words";
import { packagePath } from "../cli/package-root";
import { Runner } from "./runner";

const PAGE_BYTES = 64 * 1024;
const START_BYTES = 16 * 2 ** 20;
/** Room for the programs' own 64 MB, the engine's overhead on it, and full logs. */
const CEILING_BYTES = 1024 * 2 ** 20;
const STACK_BYTES = 4 * 2 ** 20;

/** A `Runner`, wherever it lives. */
export type RunnerHandle = Pick<Runner, keyof Runner>;

/** Each sandbox has its own memory, which is freed with the handle. */
export async function openRunner(trusted: boolean): Promise<RunnerHandle> {
  if (trusted) return new Runner();
  const context = await newContext();
  const kernel = fs.readFileSync(packagePath("dist/cli/kernel.js"), "utf8");
  context.unwrapResult(context.evalCode(kernel)).dispose();
  const methods = Object.getOwnPropertyNames(Runner.prototype).map((method) => [
    method,
    (...args: unknown[]): unknown => call(context, method, args),
  ]);
  return Object.fromEntries(methods) as RunnerHandle;
}

async function newContext(): Promise<QuickJSContext> {
  const wasmMemory = new WebAssembly.Memory({
    initial: START_BYTES / PAGE_BYTES,
    maximum: CEILING_BYTES / PAGE_BYTES,
  });
  const engine = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory }));
  const context = engine.newContext();
  context.runtime.setMaxStackSize(STACK_BYTES);
  return context;
}

function call(context: QuickJSContext, method: string, args: readonly unknown[]): unknown {
  const callRunner = context.getProp(context.global, "callRunner");
  const handles = [method, JSON.stringify(args)].map((text) => context.newString(text));
  try {
    const result = context.unwrapResult(context.callFunction(callRunner, context.null, handles));
    for (const handle of [callRunner, ...handles]) handle.dispose();
    return JSON.parse(result.consume((text) => context.getString(text)));
  } catch (error) {
    const { message } = error as Error;
    throw new UserError(
      words(
        `The sandbox had to stop this run (${message}).`,
        `Die Sandbox musste diesen Lauf abbrechen (${message}).`,
      ),
    );
  }
}
