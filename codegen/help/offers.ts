// Fits the examples to their reader: to the names in her program, and to her language.
import type { Catalogue } from "../../blocks/catalogue/catalogue";
import { Outline } from "../../blocks/catalogue/outline";
import { allBlocks, chain, storedStacks, workspaceOf } from "../../blocks/catalogue/stored";
import type { BlockJson, WorkspaceJson } from "../../blocks/catalogue/stored";
import { clipOf } from "../../blocks/clipboard/clip";
import { verbatim, wordsAs, type Words } from "../../runtime/words";
import { exampleBookFor } from "../devices/example-books";
import { generateSource, respelledNames } from "../generate/generate";
import { Derivation } from "./derive";
import { exampleFrom, examplesFor, sourceOf, type Example } from "./examples";

export interface Offer extends Example {
  /** What its names are called for this reader. */
  readonly names: ReadonlyMap<string, Words>;
  /** Those that are her program's own. */
  readonly shared: readonly string[];
}

/** A function of hers that takes more blocks than this, with all that it needs, is no small example. */
const MOST_OWN_BLOCKS = 40;

/** The variable that the examples have for each type. */
const STAND_INS: Readonly<Partial<Record<string, readonly string[]>>> = {
  number: ["score", "count"],
  string: ["word"],
  boolean: ["ready"],
};

const TRANSLATED: ReadonlyMap<string, Words> = new Map(
  Object.entries({
    coin: wordsAs("a variable's name", "coin"),
    colour: wordsAs("a variable's name", "colour"),
    count: wordsAs("a variable's name", "count"),
    level: wordsAs("a variable's name", "level"),
    player: wordsAs("a variable's name", "player"),
    ready: wordsAs("a variable's name", "ready"),
    result: wordsAs("a variable's name", "result"),
    score: wordsAs("a variable's name", "score"),
    state: wordsAs("a variable's name", "state"),
    step: wordsAs("a variable's name", "step"),
    word: wordsAs("a variable's name", "word"),
    countDown: wordsAs("a function's name", "countDown"),
    countUp: wordsAs("a function's name", "countUp"),
    twice: wordsAs("a function's name", "twice"),
    State: wordsAs("the name of a set of choices", "State"),
    Playing: wordsAs("the name of a choice", "Playing"),
    Waiting: wordsAs("the name of a choice", "Waiting"),
  }),
);

const plainly = (example: Example): Offer => ({ ...example, names: TRANSLATED, shared: [] });

function forVariable(block: BlockJson, outline: Outline, catalogue: Catalogue): Offer[] {
  const own = outline.variables.find(({ name }) => name === block.fields?.VAR);
  const standIns = own && !own.isConstant && STAND_INS[own.type.replace(/^u?int\d+$/, "number")];
  if (!standIns) return [];
  const name = verbatim(own.name);
  const names = new Map([...TRANSLATED, ...standIns.map((each) => [each, name] as const)]);
  return examplesFor(block, catalogue, own.type)
    .filter(({ source }) => standIns.some((each) => source.includes(`let ${each} `)))
    .map((example) => ({ ...example, names, shared: [own.name] }));
}

/** Her own function, called at a press. */
function forFunction(block: BlockJson, program: WorkspaceJson, catalogue: Catalogue): Offer[] {
  const { environment, api, kind } = catalogue;
  const [book, outline] = [exampleBookFor(kind.id), new Outline(program, catalogue)];
  const own = outline.functions.find(({ name }) => name === block.fields?.NAME);
  const hat = own && outline.names.global.bindings.get(own.name)!.declaredBy!.node;
  if (!book || !own || !hat?.id || hat.bodies.DO.length === 0) return [];
  const clip = clipOf(program, hat.id, catalogue, "");
  const needs = [...clip.needs, clip.block] as BlockJson[];
  if (allBlocks(needs).length > MOST_OWN_BLOCKS) return [];
  const isHat = ({ type }: BlockJson): boolean => catalogue.layoutOf(type).shape === "hat";
  const DO = { block: chain(needs.filter((each) => !isHat(each))) };
  const blocks = workspaceOf([{ type: "on_start", inputs: { DO } }, ...needs.filter(isHat)]);
  const respelled = [...respelledNames(blocks, environment)];
  const call = new Derivation(api, book).of({
    kind: "function",
    name: respelled.find(([, name]) => name === own.name)?.[0] ?? own.name,
    help: verbatim(own.name),
    params: own.params,
    returns: own.givesValue
      ? (outline.types.ofName(outline.bindingAt(hat.id, "NAME")) ?? "number")
      : "void",
  });
  const source = `${generateSource(blocks, environment).source}\n${sourceOf(call)}`;
  return [
    {
      ...exampleFrom("derived", source, book, catalogue),
      names: new Map(respelled.map(([identifier, name]) => [identifier, verbatim(name)])),
      shared: [...new Outline(blocks, catalogue).names.global.bindings.keys()],
    },
  ];
}

/** For a block of this program, or of its toolbox. The best comes first. */
export function offersFor(block: BlockJson, program: WorkspaceJson, catalogue: Catalogue): Offer[] {
  const { type, extraState } = block;
  const isValue = type === "function_call" && !extraState?.statement;
  return [
    ...(type.startsWith("variable_")
      ? forVariable(block, new Outline(program, catalogue), catalogue)
      : []),
    ...(["function_call", "function_define"].includes(type)
      ? forFunction(block, program, catalogue)
      : []),
    ...examplesFor(block, catalogue, isValue ? "value" : undefined).map(plainly),
  ];
}

/** The blocks in an example that it is an example of. */
export function blocksLike(block: BlockJson, example: WorkspaceJson): BlockJson[] {
  const ofType = allBlocks(storedStacks(example)).filter(({ type }) => type === block.type);
  const alike = ofType.filter(({ fields = {} }) =>
    ["OP", "VAR", "NAME"].every((field) => fields[field] === block.fields?.[field]),
  );
  return alike.length > 0 ? alike : ofType;
}
