// Playwright's handles on the very page that a test runs in. Each call goes to launcher.js.
import type { CDPSession, Page } from "playwright-core";

type Step = [name: string, args?: unknown[]];

const PARTS = /^(keyboard|mouse)$/;
/** The methods that only narrow down a locator, and so needn't be asked yet. */
const NARROWING = /^(locator|getBy\w+|filter|and|or|first|last|nth)$/;

const stepsOf = new WeakMap<object, Step[]>();

function sendable(value) {
  if (stepsOf.has(value)) return { locatorSteps: stepsOf.get(value) };
  if (typeof value === "function") return { functionSource: String(value) };
  if (value?.constructor !== Object) return value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, sendable(each)]));
}

async function ask(steps: Step[]) {
  // Made now, while the test's line is on the stack.
  const failure = new Error();
  try {
    return await window.askPlaywright(steps);
  } catch ({ message }) {
    throw Object.assign(failure, { message });
  }
}

function remote(steps: Step[]) {
  const member = (name: string | symbol) => {
    if (typeof name === "symbol" || name === "then") return undefined;
    if (name === "page") return () => page;
    if (PARTS.test(name)) return remote([...steps, [name]]);
    const take = NARROWING.test(name) ? remote : ask;
    return (...args) => take([...steps, [name, args.map(sendable)]]);
  };
  const handle = new Proxy({}, { get: (_, name) => member(name) });
  stepsOf.set(handle, steps);
  return handle;
}

/** Its locators, mouse and keyboard. What gives a handle or takes a listener doesn't work here. */
export const page = remote([["page"]]) as Page;
export const devtools = remote([["devtools"]]) as Pick<CDPSession, "send">;

/** The file that an action downloads. */
export async function downloaded(action: () => Promise<unknown>) {
  const [{ name, bytes }] = await Promise.all([ask([["downloads"], ["next", []]]), action()]);
  return {
    name: name as string,
    bytes: bytes as Uint8Array,
    text: new TextDecoder().decode(bytes),
  };
}
