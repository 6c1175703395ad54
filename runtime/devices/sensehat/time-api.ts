import type { Declaration } from "../../api/declaration";
import { blocksIn, declarersFor, handler, num } from "../../api/declare";
import { invoke, type Callback, type Task } from "../../kernel/task";
import { words } from "../../words";
import { time } from "./categories";
import type { SenseHat } from "./sense-hat";

const { fn } = declarersFor<SenseHat>();
const block = blocksIn(time);

/** The same as on the boards. */
const FOREVER_PAUSE_MS = 20;

function* repeatForever(body: Callback): Task {
  for (;;) {
    yield* invoke(body);
    yield FOREVER_PAUSE_MS;
  }
}

export const timeApi: readonly Declaration<SenseHat>[] = [
  fn("sense.forever", {
    help: words("Runs some code again and again, beside everything else."),
    params: [handler("body")],
    block: block(words("forever"), { event: true, afterStart: true }),
    run: (hat, body: Callback): void => void hat.scheduler.spawn(repeatForever(body)),
  }),
  fn("sense.pause", {
    help: words("Waits for some milliseconds; 1000 make a second."),
    params: [num("ms", 500)],
    block: block(words("pause {ms} ms")),
    givesTurn: true,
    *run(_hat, ms: number): Task {
      yield Number(ms) || 0;
    },
  }),
  fn("sense.inBackground", {
    help: words("Starts some code and goes on without waiting for it."),
    params: [handler("body")],
    block: block(words("run in background")),
    run: (hat, body: Callback): void => void hat.scheduler.spawn(invoke(body)),
  }),
  fn("sense.runningTime", {
    help: words("The milliseconds since power-on."),
    returns: "number",
    block: block(words("milliseconds since start")),
    run: (hat): number => Math.floor(hat.uptime),
  }),
];
