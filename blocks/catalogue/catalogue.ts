// Every block of one kind of device. A type's name is shared between kinds, and its layout is not.
import type { Declaration } from "../../runtime/api/declaration";
import type { Environment } from "../../runtime/environment/environment";
import type { DeviceKind } from "../../runtime/kernel/device-kind";
import { Api, entryTypeOf, openMemberTypeOf } from "./api";
import { definitionsOf, entryLayout, openMemberLayout } from "./api-blocks";
import { flowBlocks } from "./flow-blocks";
import type { Definition, Layout } from "./layout";
import { nameBlocks } from "./name-blocks";
import { readState, type BlockJson, type BlockState } from "./stored";
import { valueBlocks } from "./value-blocks";

const languageBlocks = { ...flowBlocks, ...valueBlocks, ...nameBlocks };

interface Entry {
  readonly define: Definition;
  readonly declaration?: Declaration;
  /** The layout without a state, which most blocks have. */
  plain?: Layout;
}

export class Catalogue {
  readonly kind: DeviceKind;
  readonly api: Api;
  private readonly entries: Map<string, Entry> = new Map();

  constructor(readonly environment: Environment) {
    this.kind = environment.kind;
    this.api = new Api(environment.api);
    for (const [type, define] of Object.entries<Definition>(languageBlocks)) {
      this.entries.set(type, { define });
    }
    for (const [name, wording] of Object.entries(this.kind.entryPoints ?? {})) {
      this.entries.set(entryTypeOf(name), { define: () => entryLayout(wording) });
    }
    for (const [name, open] of this.api.openEnums) {
      this.entries.set(openMemberTypeOf(name), { define: () => openMemberLayout(open, this.api) });
    }
    for (const declaration of environment.api) {
      for (const [type, define] of definitionsOf(declaration, this.api)) {
        if (!this.entries.has(type)) this.entries.set(type, { define, declaration });
      }
    }
  }

  get types(): string[] {
    return [...this.entries.keys()];
  }

  has(type: string): boolean {
    return this.entries.has(type);
  }

  declarationOf(type: string): Declaration | undefined {
    return this.entries.get(type)?.declaration;
  }

  /** Takes any `extraState`, however damaged. The type must be one that the catalogue has. */
  layoutOf(type: string, extraState?: unknown): Layout {
    const entry = this.entries.get(type)!;
    const state = readState(extraState);
    if (Object.keys(state).length === 0) return (entry.plain ??= entry.define({}));
    const layout = entry.define(state);
    return state.statement ? { ...layout, shape: "statement" } : layout;
  }

  /** A block as it comes from the toolbox, with its fields and shadows filled in. */
  fresh(type: string, extraState?: BlockState, own: Partial<BlockJson> = {}): BlockJson {
    const block: BlockJson = { type, ...(extraState && { extraState }) };
    for (const [name, part] of Object.entries(this.layoutOf(type, extraState).parts)) {
      if (part?.part === "field") {
        (block.fields ??= {})[name] = own.fields?.[name] ?? part.initial;
      } else if (own.inputs?.[name]) {
        (block.inputs ??= {})[name] = own.inputs[name];
      } else if (part?.part === "value" && part.shadow) {
        (block.inputs ??= {})[name] = { shadow: structuredClone(part.shadow) };
      }
    }
    return block;
  }
}

const catalogues = new WeakMap<Environment, Catalogue>();

export function catalogueFor(environment: Environment): Catalogue {
  if (!catalogues.has(environment)) catalogues.set(environment, new Catalogue(environment));
  return catalogues.get(environment)!;
}
