// The CLI's sandbox. It has a thread of its own, because the main one's stack is too small for
// QuickJS to make calls as deep as a program may.
import { once } from "node:events";
import fs from "node:fs";
import { MessageChannel, receiveMessageOnPort, Worker } from "node:worker_threads";
import { UserError, words } from "../../../runtime/words";
import { packagePath } from "../package-root";
import type { Answer, Question, ThreadData } from "./quickjs.thread";
import { Runner } from "../../run/runner";

const STACK_MB = 64;

/** A `Runner`, wherever it lives. */
export type RunnerHandle = Pick<Runner, keyof Runner>;

type Ask = (question: Question) => unknown;

let thread: Promise<Ask> | undefined;

/** Each sandbox starts with a fresh memory, and takes the place of the one before. */
export async function openRunner(trusted: boolean): Promise<RunnerHandle> {
  if (trusted) return new Runner();
  const ask = await (thread ??= startThread());
  ask(null);
  const methods = Object.getOwnPropertyNames(Runner.prototype).map((method) => [
    method,
    (...args: unknown[]): unknown => ask({ method, args: JSON.stringify(args) }),
  ]);
  return Object.fromEntries(methods) as RunnerHandle;
}

async function startThread(): Promise<Ask> {
  const { port1, port2: answers } = new MessageChannel();
  const answered = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const kernel = fs.readFileSync(packagePath("dist/cli/kernel.js"), "utf8");
  const worker = new Worker(packagePath("dist/cli/quickjs.js"), {
    workerData: { kernel, answers, answered } satisfies ThreadData,
    transferList: [answers],
    resourceLimits: { stackSizeMb: STACK_MB },
    execArgv: [],
  });
  await once(worker, "message");
  worker.unref();
  return (question) => {
    Atomics.store(answered, 0, 0);
    worker.postMessage(question);
    while (Atomics.load(answered, 0) === 0) Atomics.wait(answered, 0, 0);
    const answer = receiveMessageOnPort(port1)!.message as Answer;
    if ("json" in answer) return JSON.parse(answer.json) as unknown;
    throw new UserError(
      words("The sandbox had to stop this run ({error}).", { error: answer.error }),
    );
  };
}
