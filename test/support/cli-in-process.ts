// Runs the CLI in the test's own process, on files in the scratch folder.
import { mock } from "node:test";
import { stripVTControlCharacters } from "node:util";
import { runCli } from "../../src/node/cli/cli";
import { scratch } from "./cli";

export async function glowbench(...args: string[]) {
  const home = process.cwd();
  const log = mock.method(console, "log", () => {});
  const errors = mock.method(process.stderr, "write", () => true);
  const textOf = (spy) =>
    stripVTControlCharacters(spy.mock.calls.map((call) => call.arguments[0]).join("\n"));
  process.chdir(scratch);
  const { exitCode } = process;
  process.exitCode = 0;
  try {
    await runCli(args);
    return { status: process.exitCode, stdout: textOf(log), stderr: textOf(errors) };
  } finally {
    process.exitCode = exitCode;
    process.chdir(home);
    log.mock.restore();
    errors.mock.restore();
  }
}

export async function glowbenchJson(...args: string[]) {
  const { status, stdout } = await glowbench(...args, "--json");
  return { status, results: stdout.split("\n").map((line) => JSON.parse(line)) };
}
