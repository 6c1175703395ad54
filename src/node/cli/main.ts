#!/usr/bin/env node
import { runCli } from "./cli";

process.stdout.on("error", ({ code }: NodeJS.ErrnoException) => {
  // A reader such as `head` may leave before we have finished.
  if (code === "EPIPE") process.exit();
  console.error(`The output can't be written (${code}).`);
  process.exit(1);
});

await runCli(process.argv.slice(2));
