// Opens other editors' files and makes the devices'. It is large, so it starts only when needed.
import { expose } from "comlink";
import type { PxtScope } from "../../codegen/makecode/pxt";
import { UserError, type Words } from "../../runtime/words";
import { Exporter, type Exported, type ExportRequest } from "../../src/export/exporter";
import type { Host } from "../../src/project/host";
import { openFile, type Opened, type UserFile } from "../../src/files/open-file";

const host: Host = {
  async readAsset(path): Promise<Uint8Array> {
    const response = await fetch(new URL(`../${path}`, location.href));
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  },
  runMakeCode(script): PxtScope {
    // The script is strict, so what it declares stays inside the eval.
    globalThis.eval(`${script}\n;Object.assign(globalThis, { pxt, ts })`);
    return globalThis as unknown as PxtScope;
  },
};

const exporter = new Exporter(host);

const service = {
  /** An error loses its class on the way to the page, so a refusal is an answer. */
  async open(file: UserFile): Promise<Opened | { refusal: Words }> {
    try {
      return await openFile(file, host);
    } catch (error) {
      if (error instanceof UserError) return { refusal: error.words };
      throw error;
    }
  },
  export: (request: ExportRequest): Promise<Exported> => exporter.export(request),
};

export type FileService = typeof service;

expose(service);
