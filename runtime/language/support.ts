// All that compiled code calls besides the API. It knows this as `R`.
import { Thrown } from "../kernel/crash";
import type { Device } from "../kernel/device";
import { HALT, isTask } from "../kernel/task";
import { limits } from "../limits";
import { wentDeep } from "../memory/depth";
import { UserError, words } from "../words";
import { power } from "./arithmetic";
import { boardSupport } from "./firmware/support";
import type { Closure } from "./measure";
import { asValue, get, nothingHere, remove, set, setItem, setKey } from "./members";
import { Instance, keyFor } from "./objects";
import { outside } from "./past-the-end";
import { toJson } from "./plain-data";
import { sizedNumbers } from "./sized-numbers";
import { allocate, joinTexts, sizes, textOn, toText } from "./values";

/** An uncaught value is shown up to this length. */
const THROWN_LENGTH = 200;

function isText(value: unknown): boolean {
  return (
    typeof value === "string" ||
    typeof value === "function" ||
    (typeof value === "object" && value !== null)
  );
}

/** `+`, where the two may not be numbers. */
function add(device: Device, a: unknown, b: unknown): unknown {
  if (!isText(a) && !isText(b)) return (a as number) + (b as number);
  const left = toText(a);
  const right = toText(b);
  allocate(device, sizes.slot + left.length + right.length);
  return left + right;
}

function uncaught(device: Device, value: unknown): string {
  try {
    return textOn(device, value).slice(0, THROWN_LENGTH);
  } catch {
    return textOn(device, {});
  }
}

export const support = {
  Instance,
  board: boardSupport,
  sizedNumbers,
  isTask,
  power,
  add,
  asValue,
  get,
  set,
  setKey,
  setItem,
  remove,
  wentDeep,

  stopsHere: (device: Device): boolean => device.bench.debugger.stopsAt(device),

  halt(device: Device, locals: readonly [name: string, value: unknown][]): typeof HALT {
    device.bench.debugger.stop(
      device,
      Object.fromEntries(locals.map(([name, value]) => [name, toJson(value)])),
    );
    return HALT;
  },

  key: (device: Device, name: unknown): string => keyFor(textOn(device, name)),

  join: (device: Device, parts: readonly unknown[]): string =>
    joinTexts(
      device,
      parts.map((part) => textOn(device, part)),
      "",
    ),

  closure(device: Device, closure: Closure, captured: Closure["captured"]): Closure {
    allocate(device, sizes.closure);
    closure.captured = captured;
    return closure;
  },

  /** Accounts for an object that a native's constructor has made. */
  made<T>(device: Device, object: T): T {
    allocate(device, sizes.object);
    return object;
  },

  /** A function goes to a native. The latest from each call in the source counts as kept. */
  handOver({ scheduler }: Device, call: string, callback: unknown): unknown {
    scheduler.callback = callback;
    scheduler.heldByNatives.set(call, callback);
    return callback;
  },

  /** Its text is made only if nothing catches it, since a `toString` may do more than that. */
  thrown: (device: Device, value: unknown): Thrown =>
    Object.defineProperty(new Thrown(value, ""), "message", { get: () => uncaught(device, value) }),

  caught(thrown: unknown): void {
    if (!(thrown instanceof Thrown)) throw thrown;
  },

  tooDeep(): never {
    throw new UserError(
      words(
        "This function keeps calling itself and never gets back ({callDepth} calls deep). Give it a way to stop.",
        { callDepth: limits.callDepth },
      ),
    );
  },

  noShim(name: string): never {
    throw new UserError(
      words("“{name}” is written in C++ or assembly, which only a real board can run.", { name }),
    );
  },

  notOfClass(value: unknown): never {
    if (value === undefined || value === null) throw nothingHere();
    throw new UserError(
      words("This object was not made by the class that is needed here. Make it with new."),
    );
  },

  outside,
};
