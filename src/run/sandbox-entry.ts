// The script that QuickJS runs. The host's one way in is `callRunner`, which speaks JSON.
import { Runner } from "./runner";

const runner = new Runner();

function callRunner(method: keyof Runner, args: string): string {
  const result: unknown = Reflect.apply(runner[method], runner, JSON.parse(args) as unknown[]);
  return JSON.stringify(result ?? null);
}

Object.assign(globalThis, { callRunner });
