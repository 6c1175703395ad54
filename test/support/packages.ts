// Small projects whose one program uses packages.
import { compileProgram } from "../../codegen/compile";
import { inEnglish } from "../../speech/speaker";
import { extensionsOf } from "../../src/project/extensions";
import { benchFor } from "./bench";

/** `code` is the text of its main.ts, or its files. */
export function packageOf(code: string | Record<string, string>, dependencies = {}, from?: string) {
  const files = typeof code === "string" ? { "main.ts": code } : code;
  const config = { files: Object.keys(files), dependencies: { core: "*", ...dependencies } };
  return { files: { "pxt.json": JSON.stringify(config), ...files }, ...(from && { from }) };
}

export function projectUsing(packages, source = "", more = {}) {
  const program = { id: "main", device: "microbit", source, uses: Object.keys(packages), ...more };
  return { packages, programs: [program], devices: [{ id: "1", program: "main" }] };
}

export function compiled(project) {
  const [program] = project.programs;
  return compileProgram(program, extensionsOf(project, program));
}

/** `main:3 < toy/main.ts:7 The message.` */
export function described({ place, inside, message }) {
  const where = [place, inside].filter(Boolean).map(({ file = "main", line }) => `${file}:${line}`);
  return `${where.join(" < ")} ${inEnglish(message)}`.trim();
}

export const problemsIn = (project) => compiled(project).problems.map(described);

export function ran(project, ms = 100) {
  const bench = benchFor(project);
  bench.runUntil(ms);
  return bench;
}
