// Turns the code that codegen/sandbox wrote into something that each device can run a copy of.
import type { Declaration } from "../api/declaration";
import type { Json } from "../json";
import type { Device } from "../kernel/device";
import type { DeviceKind } from "../kernel/device-kind";
import type { CompiledProgram } from "../kernel/plan";
import type { ProgramFactory, ProgramInstance } from "../kernel/program";
import { apiKeys } from "./api-keys";
import { measure } from "./measure";
import { toJson } from "./plain-data";
import { support } from "./support";

interface Copy extends Pick<ProgramInstance, "main" | "entryPoints" | "release"> {
  globals(): unknown[];
  variables(): [name: string, value: unknown][];
}

type Link = (R: typeof support, api: (key: string) => Declaration) => (device: Device) => Copy;

/** A hunt runs one program many times, and the engine has then already optimised it. */
const loaded = new WeakMap<CompiledProgram, ProgramFactory>();

export function loadProgram(program: CompiledProgram, kind: DeviceKind): ProgramFactory {
  if (!loaded.has(program)) loaded.set(program, factoryFor(program, kind));
  return loaded.get(program)!;
}

function factoryFor(program: CompiledProgram, kind: DeviceKind): ProgramFactory {
  // eslint-disable-next-line @typescript-eslint/no-implied-eval -- running that code is the point
  const link = new Function("R", "api", program.code) as Link;
  const makeCopy = link(support, (key) => apiKeys(kind).byKey.get(key)!);
  return (device) => {
    const copy = makeCopy(device);
    return {
      ...copy,
      variables: (only): Record<string, Json> => {
        const wanted = copy.variables().filter(([name]) => name === (only ?? name));
        return Object.fromEntries(wanted.map(([name, value]) => [name, toJson(value)]));
      },
      measure: (): number => measure(device, copy.globals()),
    };
  };
}
