// Makes a program's functions into a package's blocks, and changes how those look.
import ts from "typescript";
import { blockTypeOf, isCallable } from "../../blocks/catalogue/api";
import type { Access } from "../../codegen/authoring/accessors";
import { blockDesignOf, blockEdits, drawerDesignOf } from "../../codegen/authoring/descriptions";
import { drawerEdits, functionsIn } from "../../codegen/authoring/descriptions";
import type { BlockDesign, DrawerDesign } from "../../codegen/authoring/design";
import { callingPackage } from "../../codegen/authoring/idle-calls";
import { moveIn, type Arrival, type Moved } from "../../codegen/authoring/move-in";
import { edited } from "../../codegen/authoring/passages";
import type { CheckedProgram } from "../../codegen/frontend/check";
import { MAIN_FILE, nameOf, parse } from "../../codegen/frontend/syntax";
import { respelledNames } from "../../codegen/generate/generate";
import type { Declaration, Param } from "../../runtime/api/declaration";
import type { Extensions, PackageSource } from "../../runtime/api/package";
import { deviceKind } from "../../runtime/devices";
import { quotedList, UserError, words, type Words } from "../../runtime/words";
import type { Program, Project } from "../project/project";
import { keysUsedBy, withDependencies } from "./dependencies";
import { newPackage } from "./new-package";
import type { Outcome } from "./outcome";
import { checkWith, firstError, parsedHome, using, verified } from "./workpiece";
import { withBlocksLike, workpieceOf } from "./workpiece";

export interface Wish {
  /** The id of the program that the functions come from. */
  readonly program: string;
  /** A new package is made if this is left out. */
  readonly key?: string;
  readonly functions: readonly string[];
  readonly drawer: Partial<DrawerDesign>;
  /** By the function's name in the package. */
  readonly blocks: ReadonlyMap<string, Partial<BlockDesign>>;
  /** For a shared variable's blocks, in the author's language. A wording has `{name}` and `{value}`. */
  readonly accessors: Readonly<Record<Access, Omit<BlockDesign, "defaults">>>;
}

export interface MadeBlock extends BlockDesign {
  readonly name: string;
  readonly type: string;
  /** Those that have a gap. */
  readonly params: readonly Param[];
  /** It is not in the project's package yet. */
  readonly isNew: boolean;
}

export interface Made {
  readonly outcome: Outcome;
  /** Of the program as it would be, using the package. */
  readonly extensions: Extensions;
  readonly drawer: DrawerDesign;
  readonly blocks: readonly MadeBlock[];
  /** What else happens, which the author should know. */
  readonly notes: readonly Words[];
}

export interface Candidate {
  readonly name: string;
  readonly start: number;
  readonly end: number;
}

/** The functions that could move: those at the top level that the device doesn't call itself. */
export function candidatesIn({ source, device }: Pick<Program, "source" | "device">): Candidate[] {
  const { entryPoints = {} } = deviceKind(device);
  return parse(MAIN_FILE, source)
    .statements.filter((each) => ts.isFunctionDeclaration(each) && each.body)
    .map((each) => ({ name: nameOf(each) ?? "", start: each.getStart(), end: each.end }))
    .filter(({ name }) => name !== "" && !Object.hasOwn(entryPoints, name));
}

/** Throws a `UserError` that says why it can't be done. */
export function makeBlocks(project: Project, wish: Wish): Made {
  const before = project.programs.find(({ id }) => id === wish.program)!;
  const old =
    wish.key === undefined
      ? newPackage(project, wish.drawer.name ?? "")
      : { key: wish.key, files: project.packages![wish.key].files };
  const { key } = old;
  const move = wish.functions.length > 0 ? moveFrom(project, before, old, wish) : undefined;
  const source = described(move?.into ?? old, old, move?.arrivals ?? [], wish);
  const after = { ...using(before, key), source: move?.source ?? before.source };
  const checked = (move ? verified : checkWith)(project, after, source);

  const home = parsedHome(source);
  const api = checked.environment.packages.find((each) => each.key === key)?.api ?? [];
  const callOf = (name: string): Declaration | undefined =>
    api.find((each) => each.name === `${nameOf(home)}.${name}`);
  const blocks = [...functionsIn(home)].flatMap(([name, node]): MadeBlock[] => {
    const call = callOf(name);
    if (!call || !isCallable(call)) return [];
    const params = (call.params ?? []).filter(({ handler }) => !handler);
    const isNew = !!move?.arrivals.some((each) => each.name === name);
    return [{ ...blockDesignOf(node), name, type: blockTypeOf(call), params, isNew }];
  });
  const stored = move && before.blocks && withMovedCalls(before.blocks, move, callOf, checked);
  const program =
    move || wish.key === undefined ? withBlocksLike(after, checked, stored) : undefined;
  const offered = blocks.filter(({ isNew }) => isNew).map(({ type }) => type);
  return {
    outcome: { ...source, program, offered },
    extensions: checked.environment.extensions!,
    drawer: drawerDesignOf(home),
    blocks,
    notes: move ? [...notesOn(move, wish), ...brokenBy(move, source, project, before)] : [],
  };
}

function moveFrom(
  project: Project,
  program: Program,
  old: PackageSource,
  { functions }: Wish,
): Moved & { readonly into: PackageSource } {
  const workpiece = workpieceOf(project, program, old);
  const { checked, home } = workpiece;
  const isShared = project.programs.some(
    (each) => each !== program && each.uses?.includes(old.key),
  );
  const move = moveIn(checked, home, functions, !isShared && !program.files);
  refuseWatched(move, project, program);
  const filled = workpiece.withText(move.text);
  const files = withDependencies(filled, keysUsedBy(move.going, checked), project);
  return { ...move, into: { key: old.key, files } };
}

/** A check sees only the program's own variables. */
function refuseWatched({ names }: Moved, { checks = [], devices }: Project, { id }: Program): void {
  const runs = (device: string | undefined): boolean =>
    devices.some((each) => each.program === id && (device ?? each.id) === each.id);
  for (const { name: check, expect = [] } of checks) {
    const name = expect
      .filter(({ device }) => runs(device))
      .flatMap(({ variable, translations }) => [variable, translations].flat())
      .find((each): each is string => typeof each === "string" && names.has(each));
    if (name === undefined) continue;
    throw new UserError(
      words(
        "The check “{check}” looks at “{name}”, so that has to stay in the program. Let the function take it as a parameter or give it back, or change the check.",
        { check, name },
      ),
    );
  }
}

/** A function that arrives has its own wording, else that of the one it replaces, else its name. */
function described(
  source: PackageSource,
  old: PackageSource,
  arrivals: readonly Arrival[],
  wish: Wish,
): PackageSource {
  const home = parsedHome(source);
  const earlier = functionsIn(parsedHome(old));
  const firstDesign = (name: string, node: ts.FunctionDeclaration): Partial<BlockDesign> => {
    const arrival = arrivals.find((each) => each.name === name);
    const { wording, help } = blockDesignOf(node);
    if (!arrival || wording !== "") return {};
    const was = earlier.has(name) ? blockDesignOf(earlier.get(name)!) : undefined;
    if (was?.wording) return { ...was, help: help || was.help };
    if ("wording" in arrival) return { wording: arrival.wording };
    const value = `{${node.parameters.map(nameOf).join()}}`;
    const given = wish.accessors[arrival.access];
    const template = given.wording.replace("{value}", () => value);
    return {
      help: given.help,
      wording: template.replace("{name}", () => arrival.variable),
      ...(arrival.access === "change" && { defaults: { [value.slice(1, -1)]: "1" } }),
    };
  };
  const edits = [...functionsIn(home)].flatMap(([name, node]) => {
    const [first, wished] = [firstDesign(name, node), wish.blocks.get(name)];
    const defaults = (first.defaults ?? wished?.defaults) && {
      defaults: { ...first.defaults, ...wished?.defaults },
    };
    return blockEdits(node, { ...first, ...wished, ...defaults });
  });
  const { fileName, text } = home.getSourceFile();
  const files = {
    ...source.files,
    [fileName]: edited(text, [...drawerEdits(home, wish.drawer), ...edits]),
  };
  return { key: source.key, files };
}

function withMovedCalls(
  blocks: NonNullable<Program["blocks"]>,
  { names }: Moved,
  callOf: (name: string) => Declaration | undefined,
  { environment }: CheckedProgram,
): Program["blocks"] {
  const inBlocks = respelledNames(blocks, environment);
  const calls = [...names].flatMap(([name, there]) => {
    const call = callOf(there);
    return call ? [[inBlocks.get(name) ?? name, call] as const] : [];
  });
  return callingPackage(blocks, new Map(calls));
}

function notesOn({ names, shared, replaced }: Moved, { functions }: Wish): Words[] {
  const along = [...names.keys()].filter((name) => ![...functions, ...shared].includes(name));
  const notes = [
    along.length > 0 &&
      words("Moves too, because it is needed: {names}.", { names: quotedList(along) }),
    ...shared.map((name) =>
      words(
        "The program uses “{name}” too. The variable moves into the drawer, and gets blocks there to read and to set it.",
        { name },
      ),
    ),
    ...replaced.map((name) =>
      words("“{name}” takes the place of the drawer's function of that name.", { name }),
    ),
  ];
  return notes.filter((note) => note !== false);
}

/** Only a function that has been replaced can have changed for the others. */
function brokenBy(move: Moved, source: PackageSource, project: Project, mover: Program): Words[] {
  if (move.replaced.length === 0) return [];
  return project.programs
    .filter((each) => each !== mover && each.uses?.includes(source.key))
    .flatMap((each) => {
      const reason = firstError(checkWith(project, each, source))?.message;
      return reason ? words("“{id}” will have an error: {reason}", { id: each.id, reason }) : [];
    });
}
