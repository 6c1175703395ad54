// What a program's blocks name, for the toolbox, the dropdowns and renaming.
import type { TypeText } from "../../runtime/api/declaration";
import type { Catalogue } from "./catalogue";
import { replaceNames } from "./code-words";
import { upTo, type NameRole } from "./layout";
import { Names, type Binding, type Mention, type Scope } from "./scopes";
import { readMadeVariables, type BlockState, type WorkspaceJson } from "./stored";
import { childrenOf, readTree, type BlockNode, type Tree } from "./tree";
import { returnsIn, ValueTypes } from "./value-types";

export interface Variable {
  readonly name: string;
  readonly type: TypeText;
  readonly isConstant?: boolean;
}

export interface UserFunction {
  readonly name: string;
  readonly params: readonly Variable[];
  readonly givesValue: boolean;
}

export interface UserEnum {
  readonly name: string;
  readonly members: readonly string[];
}

export interface FieldEdit {
  readonly block: string;
  readonly field: string;
  readonly value: string;
}

function membersOf({ declaredBy }: Binding): BlockNode[] {
  return declaredBy?.node.bodies.MEMBERS?.filter(({ type }) => type === "enum_member") ?? [];
}

/** `score` if that is free, or else `score2`, `score3`… */
export function freeName(name: string, isTaken: (name: string) => boolean): string {
  let free = name;
  for (let number = 2; isTaken(free); number++) free = name.replace(/\d*$/, String(number));
  return free;
}

function editsOf(mentions: readonly Mention[], change: (value: string) => string): FieldEdit[] {
  return mentions.flatMap(({ node: { id, fields }, field }) =>
    id === undefined ? [] : { block: id, field, value: change(fields[field]) },
  );
}

/** The edits that give a binding another name, in those of its mentions that are `meant`. */
export function renamed(
  { name: old, mentions, inText }: Pick<Binding, "name" | "mentions" | "inText">,
  name: string,
  meant: (mention: Mention) => boolean = (): boolean => true,
): FieldEdit[] {
  const replace = (each: string): string => (each === old ? name : each);
  return [
    ...editsOf(mentions.filter(meant), () => name),
    ...editsOf(inText.filter(meant), (text) => replaceNames(text, replace)),
  ];
}

/** It takes in blocks that are turned off, so that they still fit when they are turned on again. */
export class Outline {
  readonly tree: Tree;
  readonly made: readonly string[];
  readonly names: Names;
  readonly types: ValueTypes;
  readonly nodes: Map<string, BlockNode> = new Map();
  private readonly owners: Map<BlockNode, Binding> = new Map();

  constructor(
    workspace: WorkspaceJson,
    private readonly catalogue: Catalogue,
  ) {
    const tree = (this.tree = readTree(workspace, catalogue, { withTurnedOff: true }));
    const tops = [...tree.hats, ...tree.loose.flat()];
    this.made = readMadeVariables(workspace);
    this.names = new Names(tree, catalogue.api, this.made);
    this.types = new ValueTypes(tops, this.names);
    const list = (node: BlockNode): void => {
      if (node.id !== undefined) this.nodes.set(node.id, node);
      childrenOf(node).forEach(list);
    };
    tops.forEach(list);
    for (const owner of this.globals("enum")) {
      for (const member of membersOf(owner)) this.owners.set(member, owner);
    }
  }

  /** Those that hold everywhere. Locals and parameters are dragged out of their blocks. */
  get variables(): Variable[] {
    return this.globals("variable").map((binding) => ({
      name: binding.name,
      type: this.types.ofName(binding) ?? "number",
      isConstant: binding.declaredBy?.node.fields.KIND === "const",
    }));
  }

  get functions(): UserFunction[] {
    return this.globals("function").map((binding) => functionOf(binding));
  }

  get enums(): UserEnum[] {
    return this.globals("enum").map((binding) => ({
      name: binding.name,
      members: membersOf(binding).map(({ fields }) => fields.NAME),
    }));
  }

  /** For a `type` field. */
  get typeChoices(): TypeText[] {
    const { kind, api } = this.catalogue.environment;
    const sized = api.filter((each) => each.kind === "alias" && each.type === "number");
    const classes = api.filter((each) => each.kind === "class" && each.variable);
    const isCpp = kind.dialect === "cpp";
    const plain = isCpp ? ["number", "boolean"] : ["number", "string", "boolean"];
    const named = [...(isCpp ? sized : []), ...this.enums, ...classes].map(({ name }) => name);
    return [...plain, ...named, ...plain.map((type) => `${type}[]`)];
  }

  /** For a `uses` field: the names that can be seen from its block. */
  choicesFor(blockId: string, role: NameRole): string[] {
    if (role === "member") {
      const name = this.nodes.get(blockId)?.fields.ENUM;
      return [...(this.enums.find((each) => each.name === name)?.members ?? [])];
    }
    const seen = new Set<string>();
    for (let scope: Scope | undefined = this.names.scopeAt(blockId); scope; scope = scope.parent) {
      for (const binding of scope.bindings.values()) {
        if (binding.role === role && binding.origin !== "counter") seen.add(binding.name);
      }
    }
    return [...seen];
  }

  /** Whether a new or changed name could be mistaken for one that the program has. */
  isTaken(name: string): boolean {
    return this.names.bindings.some((each) => each.name === name && each.origin !== "counter");
  }

  /** As `isTaken`, but a word in a code block counts too. */
  isInUse(name: string): boolean {
    return this.isTaken(name) || this.names.textNames.has(name);
  }

  bindingAt(blockId: string, field: string): Binding | undefined {
    const node = this.nodes.get(blockId);
    return node && this.names.of(node, field);
  }

  /** If the field names one of an enum's members: all of them. */
  membersBeside(blockId: string, field: string): string[] | undefined {
    const node = this.nodes.get(blockId);
    const owner = node && field !== "ENUM" ? this.ownerOf(node) : undefined;
    return owner && membersOf(owner).map(({ fields }) => fields.NAME);
  }

  /** Every field to change so that the name in this field changes everywhere, itself included. */
  rename(blockId: string, field: string, name: string): FieldEdit[] {
    const node = this.nodes.get(blockId);
    if (!node) return [];
    const binding = this.names.of(node, field);
    if (binding) return renamed(binding, name);
    return editsOf(this.memberMentions(node) ?? [{ node, field }], () => name);
  }

  /** The calls that no longer match their function's parameters, each with its new state. */
  staleCalls(): { block: string; state: BlockState }[] {
    return this.globals("function").flatMap((binding) => {
      const labels = functionOf(binding).params.map(({ name }) => name);
      return binding.mentions.flatMap(({ node: { id, type, state } }) => {
        const isStale = state.labels && state.labels.join("\n") !== labels.join("\n");
        if (id === undefined || type !== "function_call" || !isStale) return [];
        return { block: id, state: { ...state, count: labels.length, labels } };
      });
    });
  }

  private ownerOf(node: BlockNode): Binding | undefined {
    return this.owners.get(node) ?? this.names.of(node, "ENUM");
  }

  private memberMentions(node: BlockNode): Mention[] | undefined {
    const owner = this.ownerOf(node);
    if (!owner) return undefined;
    const name = node.fields.MEMBER ?? node.fields.NAME;
    return [
      ...membersOf(owner).map((member) => ({ node: member, field: "NAME" })),
      ...owner.mentions.map((mention) => ({ node: mention.node, field: "MEMBER" })),
    ].filter((mention) => mention.node.fields[mention.field] === name);
  }

  private globals(role: NameRole): Binding[] {
    return [...this.names.global.bindings.values()].filter((binding) => binding.role === role);
  }
}

function functionOf({ name, declaredBy }: Binding): UserFunction {
  const { fields, state, bodies } = declaredBy!.node;
  return {
    name,
    params: upTo(state.count ?? 0).map((i) => ({
      name: fields[`PARAM${i}`],
      type: fields[`TYPE${i}`],
    })),
    givesValue: returnsIn(bodies.DO).some((each) => each.state.extra),
  };
}
