import { blocksIn, handler, num, param } from "../../../api/declare";
import tables from "../../../generated/microbit-tables.json";
import { QUEUE_LENGTH, type WhenBusy } from "../../../kernel/events";
import { invoke, type Callback, type Task } from "../../../kernel/task";
import { text as textCategory } from "../../../language/categories";
import { boardParseInt } from "../../../language/firmware/number-text";
import { newBuffer, newText, boardText } from "../../../language/values";
import { UserError, words } from "../../../words";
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
  throw new UserError(
    words(
      `The program stopped itself: ${reason}`,
      `Das Programm hat sich selbst gestoppt: ${reason}`,
    ),
  );
}

const inBackground = fn("control.inBackground", {
  help: words(
    "Runs some code alongside the rest of the program.",
    "Führt Code neben dem übrigen Programm aus.",
  ),
  params: [handler("body")],
  block: block("run in the background", "führe im Hintergrund aus"),
  run: (board, body: Callback) => board.inBackground(body),
});

const hardwareVersion = fn("control.hardwareVersion", {
  help: words("Which version of the board this is.", "Welche Version der Platine das ist."),
  returns: "string",
  run: () => HARDWARE_VERSION,
});

const LOST = words(
  `This event is lost: only ${QUEUE_LENGTH} can wait until the program pauses, and each new handler counts as one. Put a short pause before it.`,
  `Dieses Ereignis geht verloren: Nur ${QUEUE_LENGTH} können warten, bis das Programm Pause macht, und jeder neue Ereignis-Block zählt mit. Mache vorher eine kurze Pause.`,
);

const SOURCES = words("Where events come from.", "Woher Ereignisse kommen.");
const VALUES = words("What an event says.", "Was ein Ereignis besagt.");

const eventsApi: BoardApi = [
  plainEnum("EventBusSource", SOURCES, tables.enums.EventBusSource),
  plainEnum("EventBusValue", VALUES, tables.enums.EventBusValue),
  plainEnum("MesDpadButtonInfo", VALUES, tables.enums.MesDpadButtonInfo),
  plainEnum(
    "EventFlags",
    words(
      "What becomes of an event whose handler is busy.",
      "Was aus einem Ereignis wird, dessen Code noch läuft.",
    ),
    eventFlags,
  ),
  plainEnum(
    "EventCreationMode",
    words("Whether an event is passed on.", "Ob ein Ereignis weitergegeben wird."),
    { CreateAndFire: 1, CreateOnly: CREATE_ONLY },
  ),
  passThrough("control.eventSourceId", param("source", "EventBusSource")),
  passThrough("control.eventValueId", param("value", "EventBusValue")),
  fn("control.onEvent", {
    help: words(
      "Runs some code on an event; 0 stands for any source or value.",
      "Führt bei einem Ereignis Code aus; 0 steht für jede Quelle oder jeden Wert.",
    ),
    params: [eventSource, eventValue, handler("body"), maybe("flags")],
    block: block(
      "on event from {source} with {value}",
      "bei Ereignis von {source} mit {value}",
      EVENT,
    ),
    listensTo: (source: number, value: number) => ({ event: [source, value] }),
    run: (board, source: number, value: number, body: Callback, flags: number = 0) =>
      board.listen(source, value, body, whenBusy(flags)),
  }),
  fn("control.raiseEvent", {
    help: words("Raises an event on this board.", "Löst auf dieser Platine ein Ereignis aus."),
    params: [eventSource, eventValue, maybe("mode", "EventCreationMode")],
    block: block(
      "raise event from {source} with {value}",
      "löse Ereignis von {source} mit {value} aus",
    ),
    run: (board, source: number, value: number, mode?: number) => {
      if (mode !== CREATE_ONLY && !board.events.raise(source, value)) board.warn("lost", LOST);
    },
  }),
  fn("control.waitForEvent", {
    help: words("Waits for an event.", "Wartet auf ein Ereignis."),
    params: [eventSource, eventValue],
    block: block(
      "wait for event from {source} with {value}",
      "warte auf Ereignis von {source} mit {value}",
    ),
    givesTurn: true,
    *run(board: Board, source: number, value: number): Task {
      yield* board.events.waitFor(source, value);
    },
  }),
  fn("control.eventValue", {
    help: words("The value of the latest event.", "Der Wert des letzten Ereignisses."),
    returns: "number",
    block: block("value of the event", "Wert des Ereignisses", MORE),
    run: (board) => board.events.latest?.value ?? 0,
  }),
  fn("control.eventTimestamp", {
    help: words(
      "When the latest event was, in microseconds since the start.",
      "Wann das letzte Ereignis war, in Mikrosekunden seit dem Start.",
    ),
    returns: "number",
    block: block("time of the event (µs)", "Zeit des Ereignisses (µs)", MORE),
    run: ({ events, poweredAt }) => ((events.latest?.time ?? poweredAt) - poweredAt) | 0,
  }),
  fn("control.allocateEventSource", {
    help: words(
      "A source of events that nothing else uses.",
      "Eine Ereignisquelle, die sonst nichts benutzt.",
    ),
    returns: "number",
    run: (board) => board.state(FreeNumbers).source++,
  }),
  fn("control.allocateNotifyEvent", {
    help: words(
      "An event value that nothing else uses.",
      "Ein Ereigniswert, den sonst nichts benutzt.",
    ),
    returns: "number",
    run: newNotification,
  }),
];

export const controlApi: BoardApi = [
  inBackground,
  alsoNamed("control.runInParallel", inBackground),
  alsoNamed("control.runInBackground", inBackground),
  fn("control.reset", {
    help: words("Starts the program again.", "Startet das Programm neu."),
    block: block("reset the board", "starte die Platine neu"),
    *run(board: Board): Task {
      yield* board.restart();
    },
  }),
  fn("control.millis", {
    help: words(
      "How many milliseconds the board has been on.",
      "Wie viele Millisekunden die Platine schon an ist.",
    ),
    returns: "number",
    block: block("milliseconds since the start", "Millisekunden seit dem Start"),
    run: (board) => board.millis,
  }),
  fn("control.micros", {
    help: words(
      "How many microseconds the board has been on.",
      "Wie viele Mikrosekunden die Platine schon an ist.",
    ),
    returns: "number",
    run: (board) => board.micros % MICROS_SPAN,
  }),
  fn("control.waitMicros", {
    help: words(
      "Waits very briefly, and lets no other code run.",
      "Wartet ganz kurz und lässt keinen anderen Code dran.",
    ),
    params: [num("micros", 4)],
    block: block("wait {micros} µs", "warte {micros} µs"),
    *run(board: Board, micros: number): Task {
      yield* board.keepBusy(micros | 0);
    },
  }),
  ...eventsApi,
  fn("control.deviceName", {
    help: words("The board's name of five letters.", "Der Name der Platine aus fünf Buchstaben."),
    returns: "string",
    block: block("name of this board", "Name dieser Platine"),
    run: (board) => nameOf(board.serialNumber),
  }),
  fn("control.deviceSerialNumber", {
    help: words("A number that no other board has.", "Eine Zahl, die keine andere Platine hat."),
    returns: "number",
    block: block("serial number of this board", "Seriennummer dieser Platine"),
    run: (board) => board.serialNumber,
  }),
  fn("control.deviceLongSerialNumber", {
    help: words(
      "Eight bytes that no other board has.",
      "Acht Bytes, die keine andere Platine hat.",
    ),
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
    help: words(
      "Below 0 if the first version is older, above 0 if it is newer, and else 0.",
      "Unter 0, wenn die erste Version älter ist, über 0, wenn sie neuer ist, und sonst 0.",
    ),
    params: [param("first", "string"), param("second", "string")],
    returns: "number",
    run: (_, first: string, second: string) => compareVersions(first, second),
  }),
  fn("control.benchmark", {
    help: words(
      "Runs some code, and gives the microseconds that it took.",
      "Führt Code aus und liefert, wie viele Mikrosekunden er gebraucht hat.",
    ),
    params: [handler("body")],
    returns: "number",
    *run(board: Board, body: Callback): Task<number> {
      const start = board.micros;
      yield* invoke(body);
      return board.micros - start;
    },
  }),
  fn("control.panic", {
    help: words(
      "Stops the program with an error number.",
      "Stoppt das Programm mit einer Fehlernummer.",
    ),
    params: [number("code")],
    run: (_, code: number) => stopWith(`panic ${code}`),
  }),
  fn("control.assert", {
    help: words(
      "Stops the program unless something is true.",
      "Stoppt das Programm, wenn etwas nicht wahr ist.",
    ),
    params: [param("condition", "boolean"), maybe("message", "string")],
    run: (board, condition: boolean, message?: string | null) => {
      if (condition) return;
      board.writeSerial("ASSERTION FAILED\n");
      if (message !== undefined && message !== null) board.writeSerial(`${boardText(message)}\n`);
      stopWith(boardText(message ?? "assert"));
    },
  }),
  fn("control.fail", {
    help: words("Stops the program with a message.", "Stoppt das Programm mit einer Meldung."),
    params: [param("message", "string")],
    run: (board, message: string) => {
      board.writeSerial(`Fatal failure: \n${boardText(message)}\n`);
      stopWith(boardText(message));
    },
  }),
  fn("control.runtimeWarning", {
    help: words("Shows a warning in the editor.", "Zeigt im Editor eine Warnung."),
    params: [param("message", "string")],
    run: (board, message: string) =>
      board.warn("own", words(boardText(message), boardText(message))),
  }),
  fn("convertToText", {
    help: words("Any value as text.", "Ein beliebiger Wert als Text."),
    params: [param("value", "any", "0")],
    returns: "string",
    block: blocksIn(textCategory)("{value} as text", "{value} als Text"),
    run: (board, value: unknown) => newText(board, boardText(value)),
  }),
];
