// Reads the arguments of an input.
import { UserError, words } from "../words";

/** The choice that an argument names, in any letter case. */
export function oneOf<T extends string>(arg: string | undefined, choices: readonly T[]): T {
  const choice = choices.find((each) => each.toLowerCase() === arg?.toLowerCase());
  if (choice !== undefined) return choice;
  const list = choices.join(", ");
  throw new UserError(
    arg === undefined
      ? words("One of {list} is missing.", { list })
      : words("“{arg}” is not one of {list}.", { arg, list }),
  );
}

export function numberArg(arg: string | undefined): number {
  if (arg && Number.isFinite(Number(arg))) return Number(arg);
  throw new UserError(
    arg ? words("“{arg}” is not a number.", { arg }) : words("A number is missing."),
  );
}

export function numberWithin(arg: string | undefined, min: number, max: number): number {
  const value = numberArg(arg);
  if (value >= min && value <= max) return value;
  throw new UserError(words("{arg} is not between {min} and {max}.", { arg: arg ?? "", min, max }));
}
