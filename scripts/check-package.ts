// Installs Glowbench into empty folders, from its tarball and from git, and uses it there.
import assert from "node:assert/strict";
import { exec, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "glowbench-package-"));

async function npm(args: string, cwd: string): Promise<string> {
  return (await promisify(exec)(`npm ${args} --loglevel=error`, { cwd })).stdout;
}

async function checkServing(cli: string, cwd: string): Promise<void> {
  const server = spawn(process.execPath, [cli, "serve", "--port", "0", "--no-open"], { cwd });
  const exited = once(server, "exit");
  try {
    const [said] = (await Promise.race([once(server.stdout, "data"), exited])) as unknown[];
    const [url] = /http:\S+\//.exec(String(said)) ?? assert.fail("serve gave no address");
    assert.match(await (await fetch(url)).text(), /<title>Glowbench/);
    for (const file of ["main.js", "workers/compiler.js", "examples/index.json", "LICENCES.txt"]) {
      assert.equal((await fetch(url + file, { method: "HEAD" })).status, 200, file);
    }
  } finally {
    server.kill();
    await exited;
  }
}

async function check(name: string, source: string): Promise<void> {
  const cwd = path.join(scratch, name);
  fs.mkdirSync(cwd);
  fs.writeFileSync(path.join(cwd, "package.json"), "{}");
  await npm(`install "${source}" --prefer-offline --no-audit`, cwd);
  const run = 'run example:radio-pong --input "500 1 click B" --json';
  const played = await promisify(exec)(`npx --no glowbench ${run}`, { cwd });
  assert.match(played.stdout, /"ok":true.*"value":11/);
  const cli = path.join(cwd, "node_modules/glowbench/dist/cli/glowbench.js");
  const convert = (...args: string[]): unknown =>
    execFileSync(process.execPath, [cli, "convert", ...args], { cwd });
  // These two need files that are not code.
  convert("example:dice", "--to", "hex", "-o", "dice.hex");
  convert("example:signal-wave", "--to", "ino", "-o", "wave.ino");
  convert("wave.ino", "--to", "ts", "-o", "wave.ts");
  await checkServing(cli, cwd);
  console.log(`Installed from ${name}, it runs, converts and serves.`);
}

async function checkTarball(): Promise<void> {
  const packed = await npm(`pack --pack-destination "${scratch}"`, ".");
  await check("tarball", path.join(scratch, packed.trim().split("\n").at(-1)!));
}

const checks = [checkTarball(), check("git", `git+${pathToFileURL(process.cwd()).href}`)];
const outcomes = await Promise.allSettled(checks);
fs.rmSync(scratch, { recursive: true, force: true });
for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
