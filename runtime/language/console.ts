// `console`, which writes serial lines.
import type { Declaration } from "../api/declaration";
import { blocksIn, declarersFor, enumeration, member, num, optional, param } from "../api/declare";
import type { Device } from "../kernel/device";
import { invoke, type Callback, type Task } from "../kernel/task";
import { words, type Words } from "../words";
import { text } from "./categories";
import { joinList } from "./lists";
import { fieldsOf, isLiteral } from "./objects";
import { joinTexts, spend, textOn } from "./values";

const { fn, constant } = declarersFor<Device>();
const block = blocksIn(text);

const priorities = { debug: 0, log: 1, warn: 2, error: 3 } as const;
const SHOWN_ITEMS = 20;
/** What an object with no text of its own gives. */
const NO_TEXT = ["[object Object]", "[Object]"];

type Listener = Callback<[priority: number, text: string]>;

interface Console {
  minPriority: number;
  readonly listeners: Set<Listener>;
}

const consoles = new WeakMap<Device, Console>();

function consoleOf(device: Device): Console {
  if (!consoles.has(device))
    consoles.set(device, { minPriority: priorities.log, listeners: new Set() });
  return consoles.get(device)!;
}

function inspect(device: Device, value: unknown, most: number = SHOWN_ITEMS): string {
  if (Array.isArray(value)) {
    return joinList(device, value.slice(0, most)) + (value.length > most ? "..." : "");
  }
  const plain = textOn(device, value);
  if (typeof value === "string" || !NO_TEXT.includes(plain)) return plain;
  const fields = isLiteral(value) ? fieldsOf(value) : [];
  spend(device, fields.length);
  const lines = fields
    .slice(0, most)
    .map(([name, field]) => `    ${name}: ${textOn(device, field)}`);
  return joinTexts(
    device,
    ["{", ...lines, ...(fields.length > most ? ["    ..."] : []), "}"],
    "\n",
  );
}

function write(device: Device, line: string): void {
  spend(device, line.length);
  device.writeSerial(line);
}

function* add(device: Device, priority: number, value: unknown): Task {
  const { minPriority, listeners } = consoleOf(device);
  if (priority < minPriority) return;
  const line = `${inspect(device, value)}\n`;
  write(device, line);
  for (const listener of [...listeners]) yield* invoke(listener, priority, line);
}

const value = param("value", "any", '"Hello"');
const listener = param("listener", "(priority: ConsolePriority, text: string) => void");

const log = {
  params: [value],
  help: words("Writes a line to the serial output."),
  block: block(words("print {value}")),
};

function writer(name: keyof typeof priorities, what: Words): Declaration<Device> {
  return fn(`console.${name}`, {
    params: [value],
    help: words("Writes {what} to the serial output.", { what }),
    block: block(words("print {value} as {what}", { what }), { listing: "hidden" }),
    *run(device, shown: unknown): Task {
      yield* add(device, priorities[name], shown);
    },
  });
}

export const plainLog: Declaration<Device> = fn("console.log", {
  ...log,
  run: (device, shown: unknown) => write(device, `${textOn(device, shown)}\n`),
});

export const consoleApi: readonly Declaration<Device>[] = [
  { ...writer("log", words("a line")), ...log },
  fn("console.logValue", {
    params: [param("name", "any", '"x"'), param("value", "any", "0")],
    help: words("Writes a name and a value as one line."),
    block: block(words("print {name} = {value}"), { listing: "more" }),
    *run(device, name: unknown, shown: unknown): Task {
      const label = name ? `${inspect(device, name)}: ` : "";
      yield* add(device, priorities.log, label + inspect(device, shown));
    },
  }),
  writer("debug", words("a detail")),
  writer("warn", words("a warning")),
  writer("error", words("an error")),
  enumeration("ConsolePriority", words("How much a line matters."), [
    member("Debug", priorities.debug, words("detail")),
    member("Log", priorities.log, words("line")),
    member("Warning", priorities.warn, words("warning")),
    member("Error", priorities.error, words("error")),
    member("Silent", 4, words("silent")),
  ]),
  constant("console.minPriority", {
    type: "ConsolePriority",
    help: words("Lines that matter less are not written."),
    get: (device) => consoleOf(device).minPriority,
    set: (device, priority: number) => void (consoleOf(device).minPriority = priority),
  }),
  fn("console.add", {
    params: [param("priority", "ConsolePriority", "ConsolePriority.Log"), value],
    help: words("Writes a line, if it matters enough."),
    run: add,
  }),
  fn("console.inspect", {
    params: [value, optional(num("maxElements", SHOWN_ITEMS))],
    returns: "string",
    help: words("A value as console.log would write it."),
    run: inspect,
  }),
  fn("console.addListener", {
    params: [listener],
    help: words("Calls a function for each line."),
    run(device, added: Listener): void {
      if (!added) return;
      consoleOf(device).listeners.add(added);
      device.scheduler.heldByNatives.set(added, added);
    },
  }),
  fn("console.removeListener", {
    params: [listener],
    help: words("Stops calling a function for each line."),
    run(device, removed: Listener): void {
      consoleOf(device).listeners.delete(removed);
      device.scheduler.heldByNatives.delete(removed);
    },
  }),
];
