import type * as Blockly from "blockly/core";
import type { Extensions } from "../../runtime/api/package";
import type { Environment } from "../../runtime/environment/environment";
import type { ExtensionWish } from "./extension-wish";
import type { Choice } from "./choice";
import type { Catalogue } from "../catalogue/catalogue";
import type { Variable } from "../catalogue/outline";

/** Says what is wrong with a name, or "" if nothing is. */
export type Objection = (name: string) => string;

/** Gives the extensions that a typed word is about, among those that a program doesn't have. */
export type ExtensionFinder = (
  query: string,
  environment: Environment,
) => { title: string; wish: ExtensionWish }[];

/** What blocks ask of the page. Each dialog resolves to nothing if it is cancelled. */
export interface Questions {
  /** That of a pasted block, with this program's extensions, unless there is no such kind of device. */
  environmentOf(device: string, extensions: Extensions | undefined): Environment | undefined;
  /** What the project holds of them, for a copied block to take along. */
  packagesOf(extensions: Extensions): ExtensionWish["packages"];
  extensionFinder(): Promise<ExtensionFinder>;
  variable(objection: Objection): Promise<string | undefined>;
  function(
    types: readonly Choice[],
    objection: Objection,
    objectionToInput: Objection,
  ): Promise<{ name: string; params: Variable[] } | undefined>;
  enum(objection: Objection): Promise<{ name: string; members: string[] } | undefined>;
  rename(name: string, objection: Objection): Promise<string | undefined>;
  type(current: string): Promise<string | undefined>;
  whichToDelete(variables: readonly string[]): Promise<string | undefined>;
  /** Of a variable that so many blocks use. */
  mayDelete(variable: string, blocks: number): Promise<boolean>;
  /** A passing word, which needs no answer. */
  tell(text: string): void;
}

/** What a workspace's blocks are blocks of. */
export interface Context {
  readonly catalogue: Catalogue;
  /** Absent where blocks are only drawn. */
  readonly questions?: Questions;
  /** Another each time that a program is opened. */
  readonly visit?: string;
}

const contexts = new WeakMap<Blockly.Workspace, Context>();

/** The workspace itself, or the one whose drawer this is. */
export function mainWorkspace(workspace: Blockly.Workspace): Blockly.WorkspaceSvg {
  return workspace.options.parentWorkspace ?? (workspace as Blockly.WorkspaceSvg);
}

export function rememberContext(workspace: Blockly.Workspace, context: Context): void {
  contexts.set(workspace, context);
}

export function contextOf(workspace: Blockly.Workspace): Context {
  return contexts.get(mainWorkspace(workspace))!;
}
