// Calls that look into a real board's firmware, or talk to MakeCode's own simulator.
import type { Param } from "../../../api/declaration";
import { alias, handler, param } from "../../../api/declare";
import tables from "../../../generated/microbit-tables.json";
import { encodeUtf8 } from "../../../language/utf8";
import { boardText } from "../../../language/values";
import { limits } from "../../../limits";
import { words } from "../../../words";
import { hashOf } from "../bytes";
import {
  constant,
  fn,
  maybe,
  number,
  plainEnum,
  unsimulated,
  type BoardApi,
  type BoardCall,
} from "./common";

const FIRMWARE = words("For debugging a real board's firmware.");
const SIMULATOR = words("For extensions of MakeCode's simulator.");
const GC_FIELDS = [
  "numGC",
  "numBlocks",
  "totalBytes",
  "lastFreeBytes",
  "lastMaxBlockBytes",
  "minFreeBytes",
];

const string = (name: string): Param => param(name, "string");

function firmware(name: string, ...params: Param[]): BoardCall {
  return unsimulated(name, { help: FIRMWARE, params });
}

const declarations: BoardApi = [
  plainEnum("DAL", words("The firmware's constants."), tables.enums.DAL),
  plainEnum("control.PXT_PANIC", words("A board's error numbers."), tables.enums.PXT_PANIC),
  plainEnum("PerfCounters", FIRMWARE, { GC: 0 }),
  alias(
    "control.GCStats",
    `{ ${GC_FIELDS.map((name) => `${name}: number`).join("; ")} }`,
    FIRMWARE,
  ),
  unsimulated("control.gcStats", { help: FIRMWARE, returns: "control.GCStats", run: () => null }),
  unsimulated("control.profilingEnabled", { help: FIRMWARE, returns: "boolean", run: () => false }),
  firmware("control.gc"),
  firmware("control.heapDump"),
  firmware("control.heapSnapshot"),
  firmware("control.setDebugFlags", number("flags")),
  firmware("control.enablePerfCounter", maybe("name", "string")),
  firmware("control.dmesgPerfCounters"),
  firmware("control.dmesg", string("text")),
  firmware("control.dmesgPtr", string("text"), param("value", "Object")),
  firmware("control.__midiSend", param("bytes", "Buffer")),
  firmware("serial.writeDmesg"),
  fn("control.__log", {
    help: words("Prints text."),
    params: [number("priority"), string("text")],
    run: (board, _priority: number, text: string) => board.writeSerial(boardText(text)),
  }),
  fn("control.ramSize", {
    help: words("How many bytes of memory there are."),
    returns: "number",
    run: () => limits.memoryBytes,
  }),
  fn("control.programName", {
    help: words("The program's name."),
    returns: "string",
    run: (board) => board.setup.program.id,
  }),
  fn("control.programHash", {
    help: words("A number that is the same on all boards with this program."),
    returns: "number",
    run: (board) => hashOf(encodeUtf8(board.setup.program.id), 31),
  }),
  unsimulated("control.singleSimulator", { help: SIMULATOR }),
  unsimulated("control.simmessages.send", {
    help: SIMULATOR,
    params: [string("channel"), param("message", "Buffer"), maybe("parentOnly", "boolean")],
  }),
  unsimulated("control.simmessages.onReceived", {
    help: SIMULATOR,
    params: [string("channel"), handler("handler", [param("message", "Buffer")])],
  }),
  constant("control.simmessages.CONTROL_MESSAGE_EVT_ID", {
    help: SIMULATOR,
    type: "number",
    get: () => 2999,
  }),
  constant("control.simmessages.CONTROL_MESSAGE_RECEIVED", {
    help: SIMULATOR,
    type: "number",
    get: () => 1,
  }),
];

export const diagnosticsApi: BoardApi = declarations.map((each) => ({ ...each, hidden: true }));
