// A program as a pupil first sees it, and whether it has gone on from there.
import { catalogueFor, type Catalogue } from "../../blocks/catalogue/catalogue";
import { allBlocks, isTurnedOff, storedStacks, workspaceOf } from "../../blocks/catalogue/stored";
import type { BlockJson } from "../../blocks/catalogue/stored";
import { isLive } from "../../blocks/catalogue/tree";
import { sourceHash } from "../../codegen/source-hash";
import { deviceKind } from "../../runtime/devices";
import { environmentOf } from "../../runtime/environment";
import type { Program, Project } from "./project";
import type { Start } from "./lesson";
import { isSameData } from "./same-data";

/** What a program and its start have beside their main file. */
function beyondMain({ uses, files }: Program | Start): Pick<Program, "uses" | "files"> {
  return { ...(uses?.length && { uses }), ...(files && { files }) };
}

/** The catalogue has no extension's blocks, so an event of one is known by its body or its place. */
function runs(top: BlockJson, catalogue: Catalogue): boolean {
  if (catalogue.has(top.type)) return isLive(top, catalogue);
  return !isTurnedOff(top) && (!!top.inputs?.DO || top.extraState?.order !== undefined);
}

export function asStart(program: Program): Start {
  const { id, device, source, blocksFor } = program;
  const blocks = blocksFor === sourceHash(source) ? program.blocks : looseOnly(program);
  return {
    program: id,
    device,
    source,
    ...(blocks && { blocks, blocksFor }),
    ...beyondMain(program),
  };
}

/** After a text edit, the other stacks still say what the text said before: a solution, perhaps. */
function looseOnly(program: Program): Program["blocks"] {
  const catalogue = catalogueFor(environmentOf(program));
  const loose = storedStacks(program.blocks).filter((top) => !runs(top, catalogue));
  if (loose.length === 0) return undefined;
  return { ...program.blocks, ...workspaceOf(loose) };
}

export function startOf(starts: readonly Start[], id: string, kind: string): Start | undefined {
  return starts.find(({ program, device = kind }) => program === id && device === kind);
}

/** One that came after the start was set begins as a new program does. */
export function atStart({ lesson }: Project, program: Program): Program {
  if (!lesson?.start) return program;
  const { id, device } = program;
  const start = startOf(lesson.start, id, device);
  if (!start) return { id, device, source: deviceKind(device).starter };
  const { source, blocks, blocksFor } = start;
  return { id, device, source, ...(blocks && { blocks, blocksFor }), ...beyondMain(start) };
}

/** Where its blocks lie makes no difference. */
export function goesBeyond(program: Program, start: Program): boolean {
  const code = ({ source, uses = [], files = {} }: Program): unknown => [
    source,
    uses.toSorted(),
    Object.entries(files),
  ];
  if (!isSameData(code(program), code(start))) return true;
  const given = new Set(idleStacks(start));
  return idleStacks(program).some((stack) => !given.has(stack));
}

/** What the source doesn't show: the stacks that lie loose or are turned off, each as a text. */
function idleStacks(program: Program): string[] {
  const catalogue = catalogueFor(environmentOf(program));
  const idle = storedStacks(program.blocks).flatMap((top) =>
    runs(top, catalogue) ? allBlocks([top]).filter(isTurnedOff) : top,
  );
  return idle.map((top) =>
    JSON.stringify(
      allBlocks([top]).map(({ type, fields, icons }) => [type, fields, icons?.comment?.text]),
    ),
  );
}
