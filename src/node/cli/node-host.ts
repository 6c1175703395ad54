import fs from "node:fs/promises";
import vm from "node:vm";
import type { PxtScope } from "../../../codegen/makecode/pxt";
import type { Host } from "../../project/host";
import { packagePath } from "../package-root";

const ignore = (): void => undefined;

export const nodeHost: Host = {
  readAsset: (path) => fs.readFile(packagePath(`dist/web/${path}`)),

  runMakeCode(script): PxtScope {
    const console = { log: ignore, debug: ignore, info: ignore, warn: ignore, error: ignore };
    const globals = { console, setTimeout, clearTimeout, btoa, atob, TextEncoder, TextDecoder };
    return vm.runInNewContext(`${script}\n;globalThis`, globals) as PxtScope;
  },
};
