// Writes the files that the source imports but the repository doesn't hold.
import fs from "node:fs";
import path from "node:path";
import { LIBRARY_FOLDER, LIBRARY_INDEX } from "./build/library-paths";
import { MAKECODE_NAMES, writeMakeCodeNames } from "./build/makecode-names";
import { BITMAPS, writeMicrobitBitmaps } from "./build/microbit-bitmaps";
import { NATIVES, writeMicrobitNatives } from "./build/microbit-natives";
import { TABLES, writeMicrobitTables } from "./build/microbit-tables";
import { isUpToDate } from "./build/up-to-date";
import { findFiles } from "./find-files";

if (!fs.existsSync(BITMAPS)) writeMicrobitBitmaps();
if (!fs.existsSync(TABLES)) writeMicrobitTables();
if (!fs.existsSync(NATIVES)) writeMicrobitNatives();
if (!fs.existsSync(MAKECODE_NAMES)) writeMakeCodeNames();

// The devices import the files above, so nothing that needs them can be loaded any sooner.
const makers = ["library", "reworded", "makecode-files"].map((name) => `scripts/build/${name}.ts`);
// A folder itself changes when a package is taken away.
if (!isUpToDate(LIBRARY_INDEX, [LIBRARY_FOLDER, ...findFiles(LIBRARY_FOLDER), ...makers])) {
  const { writeLibrary } = await import("./build/library");
  writeLibrary();
}

const PACKAGES = path.join("runtime", "generated", "packages.ts");

const inputs = ["packages", "runtime", "codegen"]
  .flatMap((folder) => findFiles(folder))
  .filter((file) => file !== PACKAGES);
if (!isUpToDate(PACKAGES, ["packages", ...inputs])) {
  const { moduleOf, readBuiltInPackages } = await import("./build/built-in-packages");
  fs.writeFileSync(PACKAGES, moduleOf(readBuiltInPackages("packages")));
}
