// Finds the examples for a block's help. It needs no parser.
import {
  changerTypeOf,
  isCallable,
  openMemberTypeOf,
  setterTypeOf,
} from "../../blocks/catalogue/api";
import type { Catalogue } from "../../blocks/catalogue/catalogue";
import type { Declaration, Param } from "../../runtime/api/declaration";
import type { Words } from "../../runtime/words";
import { exampleBookFor } from "../devices/example-books";
import type { ExampleBook, Lines, Written } from "../targets/example-book";
import { Derivation } from "./derive";
import { languageExamples } from "./language-examples";
import type { Subject } from "./subject";

export interface Example {
  readonly origin: "written" | "package" | "derived";
  readonly source: string;
  /** How many devices run it. */
  readonly devices: number;
  /** What the reader is to do with them. */
  readonly prompt?: Words;
}

/** With a blank line on either side of each stack. */
export function sourceOf(lines: Lines): string {
  const isStack = (line: string | undefined): boolean => !!line?.includes("{\n");
  const gapAbove = (i: number): boolean => i > 0 && (isStack(lines[i]) || isStack(lines[i - 1]));
  return lines.map((line, i) => `${gapAbove(i) ? "\n" : ""}${line}\n`).join("");
}

/** The names that a written example may have for this block, the closest fit first. */
function keysOf({ type, fields, extraState }: Subject, name: string, hint?: string): string[] {
  const variants = [hint, fields?.OP, extraState?.extra && "extra"].filter((each) => !!each);
  return [...variants.map((variant) => `${type}:${variant}`), name];
}

function writtenFor(keys: readonly string[], shelves: readonly Written[]): Lines[] {
  const entries = shelves.flatMap((shelf) => Object.entries(shelf));
  return keys.flatMap((key) =>
    entries.filter(([names]) => names.split(" ").includes(key)).map(([, lines]) => lines),
  );
}

/** An open enum's member is met inside a call. */
function takerOf({ type }: Subject, { api }: Catalogue): Declaration | undefined {
  const takesIt = ({ openEnum }: Param): boolean =>
    !!openEnum && openMemberTypeOf(openEnum.name) === type;
  return api.declarations.filter(isCallable).find(({ params }) => params?.some(takesIt));
}

/** Its own, then those of the package's other calls that name it. */
function packageExamples(declaration: Declaration, { environment }: Catalogue): string[] {
  const { api = [] } = environment.packages.find((one) => one.api.includes(declaration)) ?? {};
  const word = declaration.name.split(".").at(-1)!;
  const others = api.filter(({ example }) => example?.split(/[^\w$]+/).includes(word));
  return [...new Set([declaration, ...others])].flatMap(({ example }) => example ?? []);
}

function deviceCount(source: string, { talks }: ExampleBook, { environment }: Catalogue): number {
  const named = new Set(source.split(/[^\w$]+/));
  const packages = environment.packages.filter(({ api }) =>
    api.some(({ name }) => named.has(name.split(".")[0])),
  );
  const texts = [source, ...packages.flatMap(({ files }) => files.map(({ text }) => text))];
  return texts.some((text) => talks?.test(text)) ? 2 : 1;
}

export function exampleFrom(
  origin: Example["origin"],
  program: string | Lines,
  book: ExampleBook,
  catalogue: Catalogue,
): Example {
  const source = typeof program === "string" ? program : sourceOf(program);
  const [, prompt] = book.prompts.find(([pattern]) => pattern.test(source)) ?? [];
  return { origin, source, devices: deviceCount(source, book, catalogue), prompt };
}

/**
 * The best first. Only the compiler can tell whether one works here, so the help takes the first
 * that does. A `hint` is the type of the block's variable, or "value" for a call that gives one.
 */
export function examplesFor(subject: Subject, catalogue: Catalogue, hint?: string): Example[] {
  const book = exampleBookFor(catalogue.kind.id);
  const declaration = catalogue.declarationOf(subject.type) ?? takerOf(subject, catalogue);
  if (!book || declaration?.refusal) return [];
  const all = (origin: Example["origin"], programs: readonly (string | Lines)[]): Example[] =>
    programs.map((program) => exampleFrom(origin, program, book, catalogue));
  const keys = keysOf(subject, declaration?.name ?? subject.type, hint);
  const written = writtenFor(keys, [book.written, languageExamples(book.stage, subject)]);
  if (!declaration) return all("written", written);
  const operators = {
    [setterTypeOf(declaration.name)]: "=",
    [changerTypeOf(declaration.name)]: "+=",
  };
  const derived = new Derivation(catalogue.api, book).of(declaration, operators[subject.type]);
  return [
    ...all("package", packageExamples(declaration, catalogue)),
    ...all("written", written),
    ...all("derived", [derived]),
  ];
}
