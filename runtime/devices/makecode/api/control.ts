import { blocksIn, handler, num, param } from "../../../api/declare";
import tables from "../../../generated/microbit-tables.json";
import { QUEUE_LENGTH, type WhenBusy } from "../../../kernel/events";
import { invoke, type Callback, type Task } from "../../../kernel/task";
import { text as textCategory } from "../../../language/categories";
import { boardParseInt } from "../../../language/firmware/number-text";
import { newBuffer, newText, boardText } from "../../../language/values";
import { UserError, verbatim, words } from "../../../words";
import type { Board } from "../board";
import { control } from "./categories";
import {
  alsoNamed,
  EVENT,
  fn,
  maybe,
  MORE,
  number,
  passThrough,
  plainEnum,
  type BoardApi,
} from "./common";
import { newNotification } from "./timers";

const block = blocksIn(control);
export const eventSource = param("source", "number", "EventBusSource.MICROBIT_ID_BUTTON_A");
export const eventValue = param("value", "number", "EventBusValue.MICROBIT_EVT_ANY");

const eventFlags = { QueueIfBusy: 16, DropIfBusy: 32, Reentrant: 8 } as const;
const CREATE_ONLY = 0;
const FIRST_FREE_SOURCE = 0x8001;
/** The count of microseconds starts again after 18 minutes. */
const MICROS_SPAN = 2 ** 30;
const HARDWARE_VERSION = "2.0";

/** A board's name is five letters: its serial number's last digits in base 5, spelt with these. */
const NAME_LETTERS = ["zvgpt", "uoiea"] as const;

class FreeNumbers {
  source: number = FIRST_FREE_SOURCE;
}

function whenBusy(flags: number): WhenBusy {
  if (flags & eventFlags.DropIfBusy) return "drop";
  return flags & eventFlags.QueueIfBusy || (flags | 0) === 0 ? "queue" : "overlap";
}

function nameOf(serialNumber: number): string {
  const digits = (serialNumber >>> 0).toString(5).padStart(5, "0").slice(-5);
  return [...digits].map((digit, i) => NAME_LETTERS[i % 2][Number(digit)]).join("");
}

function compareVersions(first: string, second: string): number {
  const [a, b] = [first, second].map((version) =>
    version.split(".").map((part) => (/x/i.test(part) ? 0 : boardParseInt(part))),
  );
  for (let i = 0; i < Math.max(a.length, b.length); i++) {
    const difference = (a[i] ?? 0) - (b[i] ?? 0);
    if (difference !== 0) return difference;
  }
  return 0;
}

function stopWith(reason: string): never {
  throw new UserError(words("The program stopped itself: {reason}", { reason }));
}

const inBackground = fn("control.inBackground", {
  help: words("Runs some code alongside the rest of the program."),
  params: [handler("body")],
  block: block(words("run in the background")),
  run: (board, body: Callback) => board.inBackground(body),
});

const hardwareVersion = fn("control.hardwareVersion", {
  help: words("Which version of the board this is."),
  returns: "string",
  run: () => HARDWARE_VERSION,
});

const LOST = words(
  "This event is lost: only {queueLength} can wait until the program pauses, and each new handler counts as one. Put a short pause before it.",
  { queueLength: QUEUE_LENGTH },
);

const SOURCES = words("Where events come from.");
const VALUES = words("What an event says.");

const eventsApi: BoardApi = [
  plainEnum("EventBusSource", SOURCES, tables.enums.EventBusSource),
  plainEnum("EventBusValue", VALUES, tables.enums.EventBusValue),
  plainEnum("MesDpadButtonInfo", VALUES, tables.enums.MesDpadButtonInfo),
  plainEnum("EventFlags", words("What becomes of an event whose handler is busy."), eventFlags),
  plainEnum("EventCreationMode", words("Whether an event is passed on."), {
    CreateAndFire: 1,
    CreateOnly: CREATE_ONLY,
  }),
  passThrough("control.eventSourceId", param("source", "EventBusSource")),
  passThrough("control.eventValueId", param("value", "EventBusValue")),
  fn("control.onEvent", {
    help: words("Runs some code on an event; 0 stands for any source or value."),
    params: [eventSource, eventValue, handler("body"), maybe("flags")],
    block: block(words("on event from {source} with {value}"), EVENT),
    listensTo: (source: number, value: number) => ({ event: [source, value] }),
    run: (board, source: number, value: number, body: Callback, flags: number = 0) =>
      board.listen(source, value, body, whenBusy(flags)),
  }),
  fn("control.raiseEvent", {
    help: words("Raises an event on this board."),
    params: [eventSource, eventValue, maybe("mode", "EventCreationMode")],
    block: block(words("raise event from {source} with {value}")),
    run: (board, source: number, value: number, mode?: number) => {
      if (mode !== CREATE_ONLY && !board.events.raise(source, value)) board.warn("lost", LOST);
    },
  }),
  fn("control.waitForEvent", {
    help: words("Waits for an event."),
    params: [eventSource, eventValue],
    block: block(words("wait for event from {source} with {value}")),
    givesTurn: true,
    *run(board: Board, source: number, value: number): Task {
      yield* board.events.waitFor(source, value);
    },
  }),
  fn("control.eventValue", {
    help: words("The value of the latest event."),
    returns: "number",
    block: block(words("value of the event"), MORE),
    run: (board) => board.events.latest?.value ?? 0,
  }),
  fn("control.eventTimestamp", {
    help: words("When the latest event was, in microseconds since the start."),
    returns: "number",
    block: block(words("time of the event (µs)"), MORE),
    run: (board) => board.uptimeAt(board.events.latest?.time ?? board.poweredAt) | 0,
  }),
  fn("control.allocateEventSource", {
    help: words("A source of events that nothing else uses."),
    returns: "number",
    run: (board) => board.state(FreeNumbers).source++,
  }),
  fn("control.allocateNotifyEvent", {
    help: words("An event value that nothing else uses."),
    returns: "number",
    run: newNotification,
  }),
];

export const controlApi: BoardApi = [
  inBackground,
  alsoNamed("control.runInParallel", inBackground),
  alsoNamed("control.runInBackground", inBackground),
  fn("control.reset", {
    help: words("Starts the program again."),
    block: block(words("reset the board")),
    *run(board: Board): Task {
      yield* board.restart();
    },
  }),
  fn("control.millis", {
    help: words("How many milliseconds the board has been on."),
    returns: "number",
    block: block(words("milliseconds since the start")),
    run: (board) => board.millis,
  }),
  fn("control.micros", {
    help: words("How many microseconds the board has been on."),
    returns: "number",
    run: (board) => board.micros % MICROS_SPAN,
  }),
  fn("control.waitMicros", {
    help: words("Waits very briefly, and lets no other code run."),
    params: [num("micros", 4)],
    block: block(words("wait {micros} µs")),
    *run(board: Board, micros: number): Task {
      yield* board.keepBusy(micros | 0);
    },
  }),
  ...eventsApi,
  fn("control.deviceName", {
    help: words("The board's name of five letters."),
    returns: "string",
    block: block(words("name of this board")),
    run: (board) => nameOf(board.serialNumber),
  }),
  fn("control.deviceSerialNumber", {
    help: words("A number that no other board has."),
    returns: "number",
    block: block(words("serial number of this board")),
    run: (board) => board.serialNumber,
  }),
  fn("control.deviceLongSerialNumber", {
    help: words("Eight bytes that no other board has."),
    returns: "Buffer",
    run: (board) => {
      const bytes = newBuffer(board, 8);
      new DataView(bytes.buffer).setInt32(4, board.serialNumber, true);
      return bytes;
    },
  }),
  hardwareVersion,
  alsoNamed("control._hardwareVersion", hardwareVersion),
  fn("control.compareVersion", {
    help: words("Below 0 if the first version is older, above 0 if it is newer, and else 0."),
    params: [param("first", "string"), param("second", "string")],
    returns: "number",
    run: (_, first: string, second: string) => compareVersions(first, second),
  }),
  fn("control.benchmark", {
    help: words("Runs some code, and gives the microseconds that it took."),
    params: [handler("body")],
    returns: "number",
    *run(board: Board, body: Callback): Task<number> {
      const start = board.micros;
      yield* invoke(body);
      return board.micros - start;
    },
  }),
  fn("control.panic", {
    help: words("Stops the program with an error number."),
    params: [number("code")],
    run: (_, code: number) => stopWith(`panic ${code}`),
  }),
  fn("control.assert", {
    help: words("Stops the program unless something is true."),
    params: [param("condition", "boolean"), maybe("message", "string")],
    run: (board, condition: boolean, message?: string | null) => {
      if (condition) return;
      board.writeSerial("ASSERTION FAILED\n");
      if (message !== undefined && message !== null) board.writeSerial(`${boardText(message)}\n`);
      stopWith(boardText(message ?? "assert"));
    },
  }),
  fn("control.fail", {
    help: words("Stops the program with a message."),
    params: [param("message", "string")],
    run: (board, message: string) => {
      board.writeSerial(`Fatal failure: \n${boardText(message)}\n`);
      stopWith(boardText(message));
    },
  }),
  fn("control.runtimeWarning", {
    help: words("Shows a warning in the editor."),
    params: [param("message", "string")],
    run: (board, message: string) => board.warn("own", verbatim(boardText(message))),
  }),
  fn("convertToText", {
    help: words("Any value as text."),
    params: [param("value", "any", "0")],
    returns: "string",
    block: blocksIn(textCategory)(words("{value} as text")),
    run: (board, value: unknown) => newText(board, boardText(value)),
  }),
];
