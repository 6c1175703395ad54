import type { Remote } from "comlink";
import type { Extensions } from "../../runtime/api/package";
import type { Problem } from "../../runtime/problem";
import { words } from "../../runtime/words";
import { RestartingWorker, WorkerLost } from "./restarting-worker";
import type { Service } from "./service";

/** Long enough to download the worker over a school's slow line. */
const PATIENCE_MS = 120_000;

export const COMPILER_LOST: Problem = {
  severity: "error",
  message: words(
    "The part that reads your program did not start. Check the connection and try again.",
  ),
};

type Question<K extends keyof Service> = Parameters<Service[K]>;
/** The last argument, a program's extensions, may be `undefined` but can't be forgotten. */
type AboutProgram<K extends keyof Service> =
  Required<Question<K>> extends [...infer Others, Extensions]
    ? [...Others, Extensions | undefined]
    : never;
type Answer<K extends keyof Service> = Promise<Awaited<ReturnType<Service[K]>>>;

const worker = new RestartingWorker<Service>("workers/compiler.js", PATIENCE_MS, "module");

function lostAsProblem(error: unknown): { problems: Problem[] } {
  if (error instanceof WorkerLost) return { problems: [COMPILER_LOST] };
  throw error;
}

/** The page's one handle on the compiler worker. */
export const compiler = {
  /** Starts the download. */
  prepare: (): void => worker.prepare(),
  /** For the questions that few pages have. */
  ask: <T>(question: (remote: Remote<Service>) => Promise<T>): Promise<T> => worker.call(question),
  wiring: (...question: Question<"wiring">): Answer<"wiring"> =>
    worker.call((remote) => remote.wiring(...question)),
  rewire: (...question: Question<"rewire">): Answer<"rewire"> =>
    worker.call(async (remote) => remote.rewire(...question)),
  sketch: (...question: Question<"sketch">): Answer<"sketch"> =>
    worker.call((remote) => remote.sketch(...question)),
  completionsAt: (...question: Question<"completionsAt">): Answer<"completionsAt"> =>
    worker.call((remote) => remote.completionsAt(...question)),
  hoverAt: (...question: Question<"hoverAt">): Answer<"hoverAt"> =>
    worker.call((remote) => remote.hoverAt(...question)),
  callHelpAt: (...question: Question<"callHelpAt">): Answer<"callHelpAt"> =>
    worker.call((remote) => remote.callHelpAt(...question)),
  readExtensions(request: Question<"readExtensions">[0]): Answer<"readExtensions"> {
    return worker
      .call((remote) => remote.readExtensions(request))
      .catch((error: unknown) => ({
        id: `lost ${request.device}`,
        packages: [],
        ...lostAsProblem(error),
      }));
  },
  compile(
    ...[{ id, device, source, board, debug }, extensions]: AboutProgram<"compile">
  ): Answer<"compile"> {
    return worker
      .call((remote) => remote.compile({ id, device, source, board, debug }, extensions))
      .catch(lostAsProblem);
  },
  snippet(...[code, { device, source }, ...rest]: AboutProgram<"snippet">): Answer<"snippet"> {
    return worker.call((remote) => remote.snippet(code, { device, source }, ...rest));
  },
  read(...[{ device, source }, ...rest]: AboutProgram<"read">): Answer<"read"> {
    return worker.call((remote) => remote.read({ device, source }, ...rest)).catch(lostAsProblem);
  },
};
