// Arduino's calls for time.
import type { Declaration } from "../../api/declaration";
import { blocksIn, declarersFor, param } from "../../api/declare";
import type { Task } from "../../kernel/task";
import { words } from "../../words";
import { time } from "./categories";
import type { Panel } from "./panel";

const { fn } = declarersFor<Panel>();
const block = blocksIn(time);

export const timeApi: readonly Declaration<Panel>[] = [
  fn("delay", {
    help: words("Waits for some milliseconds; 1000 make a second."),
    params: [param("ms", "uint32", "500")],
    block: block(words("wait {ms} ms")),
    *run(_panel, ms: number): Task {
      yield ms;
    },
  }),
  fn("millis", {
    effect: "asks",
    help: words("The milliseconds since power-on."),
    returns: "uint32",
    block: block(words("milliseconds since start")),
    run: (panel): number => panel.uptime >>> 0,
  }),
  fn("delayMicroseconds", {
    help: words("Waits for some microseconds; 1000 make a millisecond."),
    params: [param("us", "uint16", "100")],
    block: block(words("wait {us} µs"), { listing: "more" }),
    *run(_panel, us: number): Task {
      yield us / 1000;
    },
  }),
  fn("micros", {
    effect: "asks",
    help: words("The microseconds since power-on; it starts again from 0 after 71 minutes."),
    returns: "uint32",
    block: block(words("microseconds since start"), { listing: "more" }),
    run: (panel): number => (panel.scheduler.now - panel.poweredAt) >>> 0,
  }),
];
