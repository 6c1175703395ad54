// What the blocks' help needs of a kind of device, and short ways to write its examples.
import type { Words } from "../../runtime/words";

/** Statements, each of one line or several. */
export type Lines = readonly string[];

/** By the names of the blocks that an example serves, with spaces between them. */
export type Written = Readonly<Record<string, Lines>>;

/** How a program on this kind of device is set off, and shows something. */
export interface Stage {
  onStart(...body: Lines): string;
  onPress(...body: Lines): string;
  forever(...body: Lines): string;
  showNumber(value: string): string;
  /** Absent if texts are no values there. */
  readonly showText?: (value: string) => string;
  /** Two statements that look unlike each other. */
  readonly yes: string;
  readonly no: string;
  /** Whether the button of `onPress` is down. */
  readonly isHeld: string;
}

/** What a derived example needs around a call, for the call to make a difference. */
export interface Setting {
  /** Of the names that it is for. */
  readonly names: RegExp;
  /** Stacks before the one with the call. */
  readonly stacks?: Lines;
  /** Statements after the call. */
  readonly then?: Lines;
}

export interface ExampleBook {
  /** The id of a device kind. */
  readonly device: string;
  readonly stage: Stage;
  readonly written: Written;
  /** By class: the object that a derived example uses, where the first way to make one is a poor one. */
  readonly objects?: Readonly<Record<string, string>>;
  readonly settings?: readonly Setting[];
  /** Code that matches talks to other devices, and so runs on two. */
  readonly talks?: RegExp;
  /** What the reader is to do: the first whose pattern is in the example. */
  readonly prompts: readonly (readonly [RegExp, Words])[];
}

export function braced(head: string, ...body: Lines): string {
  const lines = body.flatMap((each) => each.split("\n")).map((line) => `    ${line}`);
  return [`${head} {`, ...lines, "}"].join("\n");
}

/** `call` is open: `input.onGesture(Gesture.Shake, `. */
export function withHandler(call: string, params: string, ...body: Lines): string {
  return `${braced(`${call}function (${params})`, ...body)})`;
}

export function ifThen(condition: string, ...body: Lines): string {
  return braced(`if (${condition})`, ...body);
}

export function ifElse(condition: string, yes: string, no: string): string {
  return braced(`${ifThen(condition, yes)} else`, no);
}

export function repeat(times: number, ...body: Lines): string {
  return braced(`for (let i = 0; i < ${times}; i++)`, ...body);
}

export function countTo(name: string, last: number, ...body: Lines): string {
  return braced(`for (let ${name} = 0; ${name} <= ${last}; ${name}++)`, ...body);
}

export function asText(value: string): string {
  return /^[\w.]+(\(.*\)|\[.*\])?$/s.test(value) ? `"" + ${value}` : `"" + (${value})`;
}

/** A picture's literal, from its rows without their spaces. */
export function picture(...rows: Lines): string {
  return ["`", ...rows.map((row) => `    ${[...row].join(" ")}`), "    `"].join("\n");
}
