import { wrap, type Remote } from "comlink";

/** The worker failed to load, crashed or fell silent before it had answered. */
export class WorkerLost extends Error {}

interface Life<Api> {
  readonly worker: Worker;
  readonly remote: Remote<Api>;
  /** Comlink never settles a call to a dead worker, so each is failed from here. */
  readonly waiting: Set<(reason: WorkerLost) => void>;
}

/** A worker behind comlink that starts when it is first needed, and is replaced if it dies. */
export class RestartingWorker<Api> {
  private life?: Life<Api>;

  constructor(
    private readonly url: string,
    private readonly patienceMs: number,
    private readonly type: WorkerType = "classic",
  ) {}

  /** Starts it ahead of the first call. */
  prepare(): void {
    if (!this.life) this.start();
  }

  /** A call that loses its worker gets one more try, on a new one. */
  async call<T>(ask: (remote: Remote<Api>) => Promise<T>): Promise<T> {
    try {
      return await this.attempt(ask);
    } catch (error) {
      if (!(error instanceof WorkerLost)) throw error;
      return this.attempt(ask);
    }
  }

  private attempt<T>(ask: (remote: Remote<Api>) => Promise<T>): Promise<T> {
    const life = this.life ?? this.start();
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => this.end(life), this.patienceMs);
      life.waiting.add(reject);
      void ask(life.remote)
        .then(resolve, reject)
        .finally(() => {
          clearTimeout(timer);
          life.waiting.delete(reject);
        });
    });
  }

  private start(): Life<Api> {
    const worker = new Worker(this.url, { type: this.type });
    const life: Life<Api> = { worker, remote: wrap<Api>(worker), waiting: new Set() };
    worker.addEventListener("error", () => this.end(life));
    this.life = life;
    return life;
  }

  private end(life: Life<Api>): void {
    if (this.life === life) this.life = undefined;
    life.worker.terminate();
    for (const reject of life.waiting) reject(new WorkerLost(this.url));
  }
}
