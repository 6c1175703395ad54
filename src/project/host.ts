import type { PxtScope } from "../../codegen/makecode/pxt";

/** What opening and exporting files need from where they run: a worker of the page's, or Node. */
export interface Host {
  /** One of the files that the build puts beside the page. */
  readAsset(path: string): Promise<Uint8Array>;
  /** Runs MakeCode's compiler, a classic script, and gives the global object that it filled. */
  runMakeCode(script: string): PxtScope;
}
