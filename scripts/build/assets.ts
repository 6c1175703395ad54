import fs from "node:fs";
import path from "node:path";
import { WEB } from "./bundles";
import { writeLocales } from "./locales";
import { makeCodeFile, runtimes } from "./makecode-files";
import { BITMAP_NOTICES } from "./microbit-bitmaps";
import { writeShipped } from "./shipped";

/** Writes all that the page loads beside its scripts. */
export function writeAssets(): void {
  fs.cpSync("web/public", WEB, { recursive: true });
  fs.cpSync("node_modules/blockly/media", `${WEB}/blockly-media`, { recursive: true });
  fs.copyFileSync(BITMAP_NOTICES, `${WEB}/microbit-bitmaps.NOTICE.txt`);
  writeLocales(WEB);
  copyMakeCode();
  for (const name of ["web-tree-sitter", "tree-sitter-cpp"]) {
    fs.cpSync(`node_modules/${name}/${name}.wasm`, `${WEB}/tree-sitter/${name}.wasm`);
  }
  writeShipped();
}

/** MakeCode's compiler, with the libraries and the prebuilt runtimes that a hex is made from. */
function copyMakeCode(): void {
  const copy = (from: string, name: string = path.basename(from)): void =>
    fs.cpSync(from, `${WEB}/makecode/${name}`);
  copy(makeCodeFile("pxt-core", "built/web/pxtworker.js"));
  copy(makeCodeFile("pxt-core", "LICENSE"), "pxt-core.LICENSE.txt");
  copy(makeCodeFile("pxt-microbit", "built/target.json"));
  copy(makeCodeFile("pxt-microbit", "LICENSE.txt"), "pxt-microbit.LICENSE.txt");
  for (const runtime of Object.values(runtimes)) copy(makeCodeFile("pxt-microbit", runtime));
}
