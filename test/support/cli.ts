// Runs the built CLI as a user would, on files in a scratch folder.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { packagePath } from "../../src/node/package-root";

export const CLI = packagePath("dist/cli/glowbench.js");

export const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "glowbench-test-"));
process.on("exit", () => fs.rmSync(scratch, { recursive: true, force: true }));

/** Writes a scratch file and gives its name back. */
export function write(name: string, content: string | Uint8Array | object) {
  const raw = typeof content === "string" || content instanceof Uint8Array;
  fs.mkdirSync(path.dirname(path.join(scratch, name)), { recursive: true });
  fs.writeFileSync(path.join(scratch, name), raw ? content : JSON.stringify(content));
  return name;
}

export function read(name: string) {
  return fs.readFileSync(path.join(scratch, name), "utf8");
}

export function glowbench(...args: string[]) {
  const env = { ...process.env, NO_COLOR: "1" };
  const options = {
    cwd: scratch,
    env,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    timeout: 300_000,
  } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], options);
  return { status, stdout, stderr };
}

/** With `--json`: one result a file. */
export function glowbenchJson(...args: string[]) {
  const ran = glowbench(...args, "--json");
  const lines = ran.stdout.split("\n").filter(Boolean);
  return { ...ran, results: lines.map((line) => JSON.parse(line)) };
}
