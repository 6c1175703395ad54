import type { MakeCodeEditor } from "../../targets/editor";
import {
  gestureRewrite,
  grovePinRewrite,
  oldCallRewrite,
  pinEventRewrite,
} from "./calliope-rewrites";

export const calliopeEditor: MakeCodeEditor = {
  device: "calliope",
  targets: ["calliopemini", "calliope"],
  versions: { target: "8.1.11", pxt: "12.2.8" },
  packages: ["core", "funk"],
  otherPackages: ["core-mini-dal", "core-mini-codal"],
  boards: {
    // They hold the motors' calls, among others.
    packages: { "mini-1": "v1", "mini-2": "v2", "mini-3": "v3" },
    // A program for the mini 1 runs on a mini 2 as well.
    preferred: ["mini-3", "mini-1"],
    early: { before: "6.0.0", board: "mini-1" },
  },
  // This editor began its count anew.
  fractionsSince: "2.1.0",
  oldMeanings: [
    ["6.0.0", pinEventRewrite],
    ["6.0.23", grovePinRewrite],
    ["8.0.0", gestureRewrite],
  ],
  oldCalls: oldCallRewrite,
};
