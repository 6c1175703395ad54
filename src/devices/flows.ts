// The kinds of device that run under Node-RED.
import type { CheckedProgram } from "../../codegen/frontend/check";
import { toFlow } from "./sensehat/flow";

/** `readAsset` gives the text of a file that the build has made. */
export type FlowWriter = (
  checked: CheckedProgram,
  name: string,
  readAsset: (path: string) => Promise<string>,
) => Promise<string>;

export const flowWriters: Readonly<Record<string, FlowWriter>> = {
  sensehat: async (checked, name, readAsset) =>
    toFlow(checked, name, await readAsset("node-red/engine.js")),
};
