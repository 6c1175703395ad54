// Writes the files that the source imports but the repository doesn't hold.
import fs from "node:fs";
import { MAKECODE_NAMES, writeMakeCodeNames } from "./build/makecode-names";
import { BITMAPS, writeMicrobitBitmaps } from "./build/microbit-bitmaps";
import { NATIVES, writeMicrobitNatives } from "./build/microbit-natives";
import { TABLES, writeMicrobitTables } from "./build/microbit-tables";
import { findFiles } from "./find-files";

if (!fs.existsSync(BITMAPS)) writeMicrobitBitmaps();
if (!fs.existsSync(TABLES)) writeMicrobitTables();
if (!fs.existsSync(NATIVES)) writeMicrobitNatives();
if (!fs.existsSync(MAKECODE_NAMES)) writeMakeCodeNames();

const PACKAGES = "runtime/generated/packages.ts";

function changedAt(file: string): number {
  return fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

const inputs = ["packages", "runtime", "codegen"].flatMap((folder) => findFiles(folder));
if (["packages", ...inputs].some((file) => changedAt(file) > changedAt(PACKAGES))) {
  // The devices import the files above, so they can't be loaded any sooner.
  const { moduleOf, readBuiltInPackages } = await import("./build/built-in-packages");
  fs.writeFileSync(PACKAGES, moduleOf(readBuiltInPackages("packages")));
}
