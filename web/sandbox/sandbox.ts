import { wrap, type Remote } from "comlink";
import { createFrame, startWorker } from "./frame";
import type { SandboxApi } from "./sandbox-api";

/** How many seconds an answer may take. They are counted, so that a sleeping laptop adds none. */
const PATIENCE = 8;

/** The page's end of a worker in which programs run, out of reach of the page and the network. */
export class Sandbox {
  stopped: boolean = false;

  private readonly frame: HTMLIFrameElement = createFrame();
  private readonly remote: Promise<Remote<SandboxApi>>;
  /** Fails the start and each call that is waiting, because a worker that is gone never answers. */
  private readonly waiting: Set<(reason: Error) => void> = new Set();

  constructor() {
    this.remote = new Promise((resolve, reject) => {
      this.waiting.add(reject);
      startWorker(this.frame, "workers/sandbox.js")
        .then(wrap<SandboxApi>)
        .then(resolve, reject);
    });
    this.remote.catch(() => this.stop());
  }

  /** Calls arrive in order. One that gets no answer stops the sandbox, and all of them fail. */
  async ask<T>(call: (api: Remote<SandboxApi>) => Promise<T>): Promise<T> {
    const api = await this.remote;
    return new Promise((resolve, reject) => {
      if (this.stopped) throw new Error("The sandbox has stopped.");
      let seconds = 0;
      const watchdog = setInterval(() => ++seconds >= PATIENCE && this.stop(), 1000);
      const settle = (): void => {
        clearInterval(watchdog);
        this.waiting.delete(fail);
      };
      const fail = (reason: Error): void => {
        settle();
        reject(reason);
      };
      this.waiting.add(fail);
      call(api).then(resolve).then(settle, fail);
    });
  }

  /** Removing the frame ends its worker, even in the middle of an endless loop. */
  stop(): void {
    this.stopped = true;
    this.frame.remove();
    for (const fail of this.waiting) fail(new Error("The sandbox stopped answering."));
  }
}

let shared: Sandbox | undefined;

/** The bench's sandbox, made when first asked for and again whenever it has stopped. */
export function benchSandbox(): Sandbox {
  if (!shared || shared.stopped) shared = new Sandbox();
  return shared;
}
