// Untrusted programs run in QuickJS, compiled to WebAssembly: it has no files, no process and no
// network to reach, and a memory of its own with a ceiling.
import variant from "@jitl/quickjs-wasmfile-release-sync";
import { parentPort, workerData, type MessagePort } from "node:worker_threads";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
} from "quickjs-emscripten-core";

const PAGE_BYTES = 64 * 1024;
const START_BYTES = 16 * 2 ** 20;
/** Room for the programs' own 64 MB, the engine's overhead on it, and full logs. */
const CEILING_BYTES = 1024 * 2 ** 20;
const STACK_BYTES = 4 * 2 ** 20;

export interface ThreadData {
  readonly kernel: string;
  readonly answers: MessagePort;
  /** Set to 1 once an answer is there, for a host that waits without its event loop. */
  readonly answered: Int32Array;
}

/** `null` asks for a fresh engine. */
export type Question = { readonly method: string; readonly args: string } | null;
export type Answer = { readonly json: string } | { readonly error: string };

const { kernel, answers, answered } = workerData as ThreadData;
let context: QuickJSContext;

async function startEngine(): Promise<string> {
  const wasmMemory = new WebAssembly.Memory({
    initial: START_BYTES / PAGE_BYTES,
    maximum: CEILING_BYTES / PAGE_BYTES,
  });
  const engine = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory }));
  context = engine.newContext();
  context.runtime.setMaxStackSize(STACK_BYTES);
  context.unwrapResult(context.evalCode(kernel)).dispose();
  return "null";
}

function call(method: string, args: string): string {
  const callRunner = context.getProp(context.global, "callRunner");
  const handles = [method, args].map((text) => context.newString(text));
  const result = context.unwrapResult(context.callFunction(callRunner, context.null, handles));
  for (const handle of [callRunner, ...handles]) handle.dispose();
  return result.consume((text) => context.getString(text));
}

async function answer(question: Question): Promise<void> {
  try {
    answers.postMessage({
      json: question ? call(question.method, question.args) : await startEngine(),
    });
  } catch (error) {
    answers.postMessage({ error: (error as Error).message });
  }
  Atomics.store(answered, 0, 1);
  Atomics.notify(answered, 0);
}

parentPort!.on("message", (question: Question) => void answer(question));
parentPort!.postMessage("ready");
