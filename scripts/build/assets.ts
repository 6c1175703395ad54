import fs from "node:fs";
import path from "node:path";
import { compileProgram } from "../../codegen/compile";
import { exampleCards, loadExample } from "../../src/node/shipped/examples";
import { lessonCards, loadLesson } from "../../src/node/shipped/lessons";
import type { Project } from "../../src/project/project";
import { serializeProject } from "../../src/project/project-file";
import { withBlocks } from "../../src/project/with-blocks";
import type { Precompiled } from "../../web/compiler/precompiled";
import { WEB } from "./bundles";
import { writeLocales } from "./locales";
import { makeCodeFile, runtimes } from "./makecode-files";
import { BITMAP_NOTICES } from "./microbit-bitmaps";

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
  writeProjects("examples", exampleCards(), loadExample);
  for (const { name } of exampleCards()) writeCompiled(name);
  writeProjects("lessons", lessonCards(), loadLesson);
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

function writeCompiled(example: string): void {
  const { programs } = loadExample(example);
  const compiled: Precompiled = programs.map((program) => [program, compileProgram(program)]);
  fs.writeFileSync(`${WEB}/examples/${example}.compiled.json`, JSON.stringify(compiled));
}

function writeProjects(
  folder: string,
  cards: readonly { name: string }[],
  load: (name: string) => Project,
): void {
  fs.mkdirSync(`${WEB}/${folder}`, { recursive: true });
  fs.writeFileSync(`${WEB}/${folder}/index.json`, JSON.stringify(cards));
  for (const { name } of cards) {
    const project = load(name);
    // With their blocks, they show before the compiler has loaded.
    const programs = project.programs.map((program) => withBlocks(program).program);
    fs.writeFileSync(
      `${WEB}/${folder}/${name}.glowbench.json`,
      serializeProject({ ...project, programs }),
    );
  }
}
