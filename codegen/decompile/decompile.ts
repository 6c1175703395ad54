// TypeScript to blocks. It never refuses: what no block can say stays text, in a code block.
import type ts from "typescript";
import { catalogueFor, type Catalogue } from "../../blocks/catalogue/catalogue";
import { Outline } from "../../blocks/catalogue/outline";
import {
  allBlocks,
  isRecord,
  readMadeVariables,
  workspaceOf,
  type BlockJson,
  type WorkspaceJson,
} from "../../blocks/catalogue/stored";
import type { Span } from "../../runtime/problem";
import type { CheckedProgram } from "../frontend/check";
import { parse } from "../frontend/syntax";
import { generateSource, impliedDeclarations, respelledNames } from "../generate/generate";
import { CarryOver, soundStacks } from "./carry-over";
import { partedAs } from "./parting";
import { block, Reader, type Choices } from "./reader";
import { differences } from "./same-meaning";
import { styleOf } from "./style";
import { hatsOf, type Parting } from "./top-level";

export interface Decompiled {
  readonly blocks: WorkspaceJson;
  /** The text that each block stands for, by block id. */
  readonly spans: Record<string, Span>;
}

interface Reading {
  readonly hats: BlockJson[];
  readonly spans: ReadonlyMap<BlockJson, Span>;
}

/** `previous` are the blocks that the program had. They may be anything, as from a damaged file. */
export function toBlocks(checked: CheckedProgram, previous?: unknown): Decompiled {
  const { environment } = checked;
  const catalogue = catalogueFor(environment);
  const before = soundStacks(previous, catalogue);
  const names = respelledNames(workspaceOf(before), environment);
  const parting = partedAs(before, catalogue);
  const carried = ({ hats, spans }: Reading): Reading => ({
    hats: new CarryOver(catalogue).stacks(hats, before),
    spans,
  });
  const whole = carried(read(checked, names, parting));
  const lean = readWithout(
    impliedDeclarations(workspaceOf(before), environment),
    checked,
    names,
    parting,
  );
  const textOf = ({ hats }: Reading): string =>
    generateSource(workspaceOf(hats), environment).source;
  const leaner = lean && carried(lean);
  const reading = leaner && textOf(leaner) === textOf(whole) ? leaner : whole;
  const stacks = reading.hats;
  if (before.length === 0 && isBlank(stacks, checked)) stacks.unshift(block("on_start"));
  giveIds(stacks);
  const spans = [...reading.spans].flatMap(([{ id }, span]) => (id ? [[id, span] as const] : []));
  const blocks = { ...(isRecord(previous) && previous), ...workspaceOf(stacks) };
  blocks.textStyle = styleOf(checked.file);
  if (!blocks.textStyle) delete blocks.textStyle;
  blocks.madeVariables = stillUnused(readMadeVariables(previous), [before, stacks], catalogue);
  if (blocks.madeVariables.length === 0) delete blocks.madeVariables;
  return { blocks, spans: Object.fromEntries(spans) };
}

/** A variable that has been in the text is the text's from then on, to keep or to delete. */
function stillUnused(
  made: readonly string[],
  versions: readonly BlockJson[][],
  catalogue: Catalogue,
): readonly string[] {
  if (made.length === 0) return made;
  const scopes = versions.map((stacks) => new Outline(workspaceOf(stacks), catalogue).names.global);
  return made.filter((name) => !scopes.some(({ bindings }) => bindings.get(name)?.isUsed));
}

/** A new program shows "on start", although an empty one has no text. */
function isBlank(hats: readonly BlockJson[], { kind }: CheckedProgram): boolean {
  return !kind.entryPoints && hats.every(({ inputs }) => !inputs);
}

/**
 * An edit to the blocks writes the whole text anew, so blocks are only handed out once they have
 * been seen to say what the text says.
 */
function read(checked: CheckedProgram, names: Choices["names"], parting: Parting): Reading {
  if (!isParsed(checked)) return asOneCodeBlock(checked);
  const attempt = (choices: Choices): Reading & { lacking?: ts.Statement[] } => {
    const reader = new Reader(checked, choices);
    const hats = hatsOf(reader, checked.file.statements, checked.file.end, parting);
    const { source, problems } = generateSource(workspaceOf(hats), checked.environment);
    const lacking = differences(checked.file, parse("generated.ts", source));
    return {
      hats,
      spans: reader.spans,
      lacking: lacking ?? (problems.length > 0 ? [] : undefined),
    };
  };
  const plain: Choices = { names: new Map(), asCode: new Set() };
  let reading = attempt({ ...plain, names });
  if (reading.lacking && names.size > 0) reading = attempt(plain);
  if (reading.lacking) reading = attempt({ ...plain, asCode: new Set(reading.lacking) });
  return reading.lacking ? asOneCodeBlock(checked) : reading;
}

/** A declaration that the generator wrote for a variable gets no block, for the user made none. */
function readWithout(
  implied: readonly string[],
  checked: CheckedProgram,
  names: Choices["names"],
  parting: Parting,
): Reading | undefined {
  if (implied.length === 0 || !isParsed(checked)) return undefined;
  const { file } = checked;
  const reader = new Reader(checked, { names, asCode: new Set() });
  const others = file.statements.filter(
    (each) => !implied.includes(reader.textOf(each).replace(/;$/, "")),
  );
  return { hats: hatsOf(reader, others, file.end, parting), spans: reader.spans };
}

/** The parser drops what it can't make sense of, and a text past a limit is not parsed at all. */
export function isParsed({ file, source }: CheckedProgram): boolean {
  const { parseDiagnostics } = file as ts.SourceFile & { parseDiagnostics: unknown[] };
  return file.text === source && parseDiagnostics.length === 0;
}

function asOneCodeBlock({ source }: CheckedProgram): Reading {
  const code = block("code_statement", { CODE: source.replace(/\r\n?/g, "\n").trim() });
  const hat = block("on_start", {}, { DO: { block: code } }, { order: 0 });
  return { hats: [hat], spans: new Map([[code, { start: 0, end: source.length }]]) };
}

function giveIds(stacks: readonly BlockJson[]): void {
  const blocks = allBlocks(stacks);
  const taken = new Set(blocks.map(({ id }) => id));
  let count = 0;
  for (const each of blocks) {
    while (each.id === undefined) if (!taken.has(`b${++count}`)) each.id = `b${count}`;
  }
}
