import type { Fiber } from "./fiber";

/**
 * Why a fiber stops: a number pauses it for that many milliseconds; a function parks it until the
 * `wake` that it is given is called, once; `undefined` means that its time slice is used up, and it
 * goes on before any other fiber of its device. `HALT` stops the whole bench in mid-slice.
 */
export type Wait = number | ((wake: () => void, fiber: Fiber) => void) | undefined | typeof HALT;

export const HALT: unique symbol = Symbol("halt");

/** Work that can be suspended. `yield 100` pauses it for 100 ms. */
export type Task<Result = void> = Generator<Wait, Result, void>;

/** A function of the program's. It is plain unless it may need to be suspended. */
export type Callback<Args extends unknown[] = [], Result = void> = (
  ...args: Args
) => Result | Task<Result>;

const taskPrototype = (Object.getPrototypeOf(function* (): Task {}) as GeneratorFunction)
  .prototype as object;

/** Programs have no generators of their own, so one that comes back is always a call under way. */
export function isTask<Result>(value: Result | Task<Result>): value is Task<Result> {
  return (
    typeof value === "object" && Object.prototype.isPrototypeOf.call(taskPrototype, value as object)
  );
}

/** Calls back into the program: `yield* invoke(handler, value)`. */
export function* invoke<Args extends unknown[], Result>(
  callback: Callback<Args, Result>,
  ...args: Args
): Task<Result> {
  const result = callback(...args);
  return isTask(result) ? yield* result : result;
}
