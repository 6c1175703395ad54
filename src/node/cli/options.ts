// Options that several commands share, and readers for their values.
import { InvalidArgumentError, Option, type Command } from "commander";
import { deviceKinds } from "../../../runtime/devices";
import { oneOf } from "../../../runtime/kernel/arguments";
import { limits } from "../../../runtime/limits";
import { UserError } from "../../../runtime/words";
import { readBrokerAddress, type BrokerAddress } from "../../cloud/address";
import { arduinoBoards } from "../../export/formats";

export const FILE_HELP =
  "a project, a .ts, .ino, .hex or .mkcd file, a MakeCode folder, a folder or a zip of those, a share link, or example:NAME";

/** Makes a reader's complaint a usage error. */
export function asUsage<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof UserError ? new InvalidArgumentError(error.message) : error;
  }
}

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

export function metres(text: string): number {
  if (/^(\d+\.?\d*|\.\d+)$/.test(text) && Number(text) <= limits.floorMetres) return Number(text);
  throw new InvalidArgumentError(
    `It must be a number of metres from 0 to ${limits.floorMetres}, as in 20 or 1.5.`,
  );
}

/** One of a list, in any letter case. */
export function choiceOption(flags: string, help: string, choices: readonly string[]): Option {
  return new Option(flags, help)
    .choices(choices)
    .argParser((text) => asUsage(() => oneOf(text, choices)));
}

export function deviceOption(): Option {
  const kinds = deviceKinds.map((kind) => kind.id);
  return choiceOption("--device <kind>", "what a bare source file is for", kinds);
}

export function boardOption(): Option {
  const boards = arduinoBoards.map(({ id }) => id);
  return choiceOption("--board <board>", "the Arduino that a sketch is for", boards);
}

export function jsonOption(): Option {
  return new Option("--json", "print one line of JSON a file");
}

export function trustedOption(): Option {
  return new Option("--trusted", "run outside the sandbox, which is much faster");
}

/** Read here, because commander's own complaint would repeat the address, password and all. */
export function brokerOption(
  command: Command,
  schemes: readonly string[],
): BrokerAddress | undefined {
  const { broker } = command.opts<{ broker?: string }>();
  try {
    return broker === undefined ? undefined : readBrokerAddress(broker, schemes);
  } catch (error) {
    return command.error(`error: --broker: ${(error as UserError).message}`);
  }
}
