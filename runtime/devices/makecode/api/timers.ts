import { blocksIn, handler, num, param } from "../../../api/declare";
import { invoke, type Callback, type Task } from "../../../kernel/task";
import { loops } from "../../../language/categories";
import { spend } from "../../../language/values";
import { words } from "../../../words";
import type { Board } from "../board";
import {
  EVENT,
  fn,
  maybe,
  number,
  passThrough,
  plainEnum,
  UNLISTED,
  type BoardApi,
} from "./common";

const block = blocksIn(loops);
const condition = param("condition", "() => boolean");
const mode = param("mode", "control.IntervalMode");

const modes = { Interval: 0, Timeout: 1, Immediate: 2 } as const;
const POLL_MS = 50;

/** The source of the events that the library raises for itself. */
const NOTIFY = 1023;
/** How long `pause` lasts for "not a number", where `basic.pause` takes that as 0. */
const FALLBACK_PAUSE_MS = 20;

type Condition = Callback<[], boolean>;

interface Timer {
  readonly id: number;
  readonly mode: number;
  /** Below 0 once it is cancelled. */
  ms: number;
}

interface Poll {
  readonly holds: Condition;
  readonly notification: number;
  readonly deadline: number;
  readonly once: boolean;
}

class Timers {
  readonly running: Timer[] = [];
  /** While the one fiber that looks at them all is there. */
  polls: Set<Poll> | undefined;
  lastNotification: number = 1024;
}

export function lengthOfPause(ms: number): number {
  return isNaN(ms) ? FALLBACK_PAUSE_MS : ms;
}

export function newNotification(board: Board): number {
  return ++board.state(Timers).lastNotification;
}

function* every(board: Board, ms: number, body: Callback): Task {
  for (;;) {
    const start = board.millis;
    yield* invoke(body);
    yield board.ticks(lengthOfPause(ms - (board.millis - start)));
  }
}

function* runTimer(board: Board, timer: Timer, body: Callback): Task {
  const repeats = timer.mode === modes.Interval;
  do {
    if (timer.ms > 0) yield board.ticks(timer.ms);
    if (repeats ? timer.ms > 0 : timer.ms >= 0) yield* invoke(body);
  } while (repeats && timer.ms > 0);
  const { running } = board.state(Timers);
  spend(board, running.length);
  running.splice(running.indexOf(timer), 1);
}

function* pollAll(board: Board, polls: Set<Poll>): Task {
  while (polls.size > 0) {
    const now = board.millis;
    for (const poll of polls) {
      if (!(yield* invoke(poll.holds)) && now <= poll.deadline) continue;
      board.raise(NOTIFY, poll.notification);
      if (poll.once) polls.delete(poll);
    }
    yield board.ticks(POLL_MS);
  }
  board.state(Timers).polls = undefined;
}

/** Without a body, it waits. */
function* watch(board: Board, limit: number, holds: Condition, body?: Callback): Task {
  const timers = board.state(Timers);
  const notification = newNotification(board);
  const deadline = limit > 0 ? board.millis + limit : Infinity;
  if (!timers.polls) board.scheduler.spawn(pollAll(board, (timers.polls = new Set())));
  timers.polls.add({ holds, notification, deadline, once: !body });
  if (body) board.listen(NOTIFY, notification, body);
  else yield* board.events.waitFor(NOTIFY, notification);
}

function* pauseUntil(board: Board, holds: Condition | undefined, limit: number = 0): Task {
  if (holds && !(yield* invoke(holds))) yield* watch(board, limit, holds);
}

export const timersApi: BoardApi = [
  fn("loops.everyInterval", {
    help: words("Runs some code now, and then again at a steady beat."),
    params: [num("ms", 500), handler("body")],
    block: block(words("every {ms} ms"), { ...EVENT, afterStart: true }),
    run: (board, ms: number, body: Callback) => board.inBackground(() => every(board, ms, body)),
  }),
  passThrough("loops.__timePicker", number("ms")),
  fn("pauseUntil", {
    help: words("Waits until something is true, or until the time is up."),
    params: [condition, maybe("limit")],
    block: block(words("pause until {condition}"), UNLISTED),
    givesTurn: true,
    run: pauseUntil,
  }),
  fn("control.__queuePollEvent", {
    help: words("Runs some code whenever something is true."),
    hidden: true,
    params: [number("limit"), condition, handler("body")],
    run: watch,
  }),
  plainEnum("control.IntervalMode", words("Whether a timer repeats."), modes),
  fn("control.setInterval", {
    help: words("Starts a timer that runs some code, and gives its number."),
    params: [handler("body"), number("ms"), mode],
    returns: "number",
    run: (board, body: Callback | undefined, ms: number, chosen: number) => {
      if (!body || ms < 0) return 0;
      const { running } = board.state(Timers);
      const timer = { id: (running.at(-1)?.id ?? 0) + 1, mode: chosen, ms };
      running.push(timer);
      board.inBackground(() => runTimer(board, timer, body));
      return timer.id;
    },
  }),
  fn("control.clearInterval", {
    help: words("Stops a timer."),
    params: [number("id"), mode],
    run: (board, id: number, chosen: number) => {
      const { running } = board.state(Timers);
      const timer = running.find((each) => each.id === id && each.mode === chosen);
      spend(board, running.length);
      if (timer) timer.ms = -1;
    },
  }),
];
