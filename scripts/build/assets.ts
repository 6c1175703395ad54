import fs from "node:fs";
import { exampleCards, loadExample } from "../../src/cli/examples";
import { serializeProject } from "../../src/project/project-file";
import { WEB } from "./bundles";
import { BITMAP_NOTICES } from "./microbit-bitmaps";

/** Writes all that the page loads beside its scripts. */
export function writeAssets(): void {
  fs.cpSync("web/public", WEB, { recursive: true });
  fs.cpSync("node_modules/blockly/media", `${WEB}/blockly-media`, { recursive: true });
  fs.copyFileSync(BITMAP_NOTICES, `${WEB}/microbit-bitmaps.NOTICE.txt`);
  fs.mkdirSync(`${WEB}/examples`, { recursive: true });
  const cards = exampleCards();
  fs.writeFileSync(`${WEB}/examples/index.json`, JSON.stringify(cards));
  for (const { name } of cards) {
    fs.writeFileSync(`${WEB}/examples/${name}.glowbench.json`, serializeProject(loadExample(name)));
  }
}
