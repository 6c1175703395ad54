#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import manifest from "../../package.json";
import { checkCommand } from "./commands/check";
import { convertCommand } from "./commands/convert";
import { runCommand } from "./commands/run";
import { serveCommand } from "./commands/serve";
import { explain } from "./results";

const WRONG_USAGE = 2;

const cli = new Command("glowbench")
  .description(manifest.description)
  .version(manifest.version)
  .showHelpAfterError("Try --help.")
  .exitOverride();

serveCommand(cli);
runCommand(cli);
convertCommand(cli);
checkCommand(cli);

// A reader such as `head` may leave before we have finished.
process.stdout.on("error", () => process.exit());

try {
  await cli.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
  } else {
    console.error(explain(error).en);
    process.exitCode = 1;
  }
}
