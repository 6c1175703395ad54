import { Command, CommanderError } from "commander";
import manifest from "../../../package.json";
import { inEnglish } from "../../../speech/speaker";
import { checkCommand } from "./commands/check";
import { convertCommand } from "./commands/convert";
import { runCommand } from "./commands/run";
import { serveCommand } from "./commands/serve";
import { explain } from "./results";

const WRONG_USAGE = 2;

/** Carries out a command line, and leaves its status in `process.exitCode`. */
export async function runCli(args: readonly string[]): Promise<void> {
  const cli = new Command("glowbench")
    .description(manifest.description)
    .version(manifest.version)
    .showHelpAfterError("Try --help.")
    .exitOverride();

  // A first word that names no command is a slip, and not an argument of `serve`.
  serveCommand(cli, { isDefault: args.length === 0 || args[0].startsWith("-") });
  runCommand(cli);
  convertCommand(cli);
  checkCommand(cli);

  try {
    await cli.parseAsync(args, { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
    } else {
      console.error(inEnglish(explain(error)));
      process.exitCode = 1;
    }
  }
}
