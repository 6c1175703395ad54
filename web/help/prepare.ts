import type { Catalogue } from "../../blocks/catalogue/catalogue";
import type { BlockJson, WorkspaceJson } from "../../blocks/catalogue/stored";
import { withNames } from "../../blocks/help/renaming";
import { generateSource } from "../../codegen/generate/generate";
import { blocksLike, offersFor, type Offer } from "../../codegen/help/offers";
import type { CompiledProgram } from "../../runtime/kernel/plan";
import type { Span } from "../../runtime/problem";
import { UserError } from "../../runtime/words";
import { say } from "../../speech/reader";
import { compiler, COMPILER_LOST } from "../compiler/compiler";

/** An example that is known to work, with its reader's names in it. */
export interface Prepared extends Offer {
  readonly blocks: WorkspaceJson;
  /** The ids of the blocks that it is an example of, and the text of the first. */
  readonly marked: readonly string[];
  readonly span?: Span;
  readonly compiled: CompiledProgram;
}

async function prepared(
  offer: Offer,
  block: BlockJson,
  catalogue: Catalogue,
): Promise<Prepared | undefined> {
  const device = catalogue.kind.id;
  const { extensions } = catalogue.environment;
  const reading = await compiler.read(
    { device, source: offer.source },
    undefined,
    false,
    extensions,
  );
  if (reading.problems.includes(COMPILER_LOST)) throw new UserError(COMPILER_LOST.message);
  if (!reading.blocks) return undefined;
  const blocks = withNames(reading.blocks.blocks, catalogue, (name) => {
    const other = offer.names.get(name);
    return other ? say(other) : name;
  });
  const marked = blocksLike(block, blocks).map(({ id }) => id!);
  if (marked.length === 0) return undefined;
  const { source, spans } = generateSource(blocks, catalogue.environment);
  const { program: compiled } = await compiler.compile(
    { id: "example", device, source },
    extensions,
  );
  return compiled && { ...offer, source, blocks, marked, span: spans[marked[0]], compiled };
}

/** The best example that holds the block and compiles. A package's may do neither. */
export async function prepareExample(
  block: BlockJson,
  program: WorkspaceJson,
  catalogue: Catalogue,
): Promise<Prepared | undefined> {
  for (const offer of offersFor(block, program, catalogue)) {
    const example = await prepared(offer, block, catalogue);
    if (example) return example;
  }
  return undefined;
}
