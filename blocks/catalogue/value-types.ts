// The type of a block's value, as far as the blocks tell. It decides how a variable that the user
// made is declared, and the checker has the last word.
import type { TypeText } from "../../runtime/api/declaration";
import { isCallable } from "./api";
import type { Binding, Names } from "./scopes";
import { childrenOf, type BlockNode } from "./tree";

const LONGEST_TRAIL = 40;
const GENERIC = /\b[TUKV]\b/g;

function itemType(list: TypeText | undefined): TypeText | undefined {
  if (list === "string") return list;
  return list?.endsWith("[]") ? list.slice(0, -2) : undefined;
}

/** The `return` blocks of a function, without those of the functions and handlers in it. */
export function returnsIn(nodes: readonly BlockNode[]): BlockNode[] {
  return nodes.flatMap((node) => {
    if (node.type === "return") return [node];
    const isFunction = node.declaration || node.type.startsWith("function_");
    return isFunction ? [] : returnsIn(childrenOf(node));
  });
}

export class ValueTypes {
  private readonly known: Map<Binding, TypeText | undefined> = new Map();
  private readonly parents: Map<BlockNode, BlockNode> = new Map();
  private trail: number = 0;

  constructor(
    stacks: readonly BlockNode[],
    private readonly names: Names,
  ) {
    const adopt = (parent: BlockNode): void => {
      for (const child of childrenOf(parent)) {
        this.parents.set(child, parent);
        adopt(child);
      }
    };
    stacks.forEach(adopt);
  }

  of(node: BlockNode | undefined): TypeText | undefined {
    if (!node || this.trail > LONGEST_TRAIL) return undefined;
    this.trail++;
    const type = this.ofNode(node);
    this.trail--;
    return type;
  }

  /** Of a variable's value, or of a function's result. */
  ofName(binding: Binding | undefined): TypeText | undefined {
    if (!binding || binding.declaredType) return binding?.declaredType;
    if (!this.known.has(binding)) {
      this.known.set(binding, undefined);
      this.known.set(binding, this.workOut(binding));
    }
    return this.known.get(binding);
  }

  private ofNode(node: BlockNode): TypeText | undefined {
    const { values, fields, layout } = node;
    switch (node.type) {
      case "variable_get": {
        const binding = this.names.of(node, "VAR");
        return binding?.role === "function" ? "any" : this.ofName(binding);
      }
      case "function_call":
        return this.ofName(this.names.of(node, "NAME"));
      case "enum_value":
        return fields.ENUM;
      case "cast":
        return fields.TYPE;
      case "nothing":
        return undefined;
      case "choose":
        return this.first([values.THEN, values.ELSE]);
      case "logic":
        return this.first([values.A, values.B]);
      case "arithmetic": {
        const isText = (side?: BlockNode): boolean => this.of(side) === "string";
        return fields.OP === "+" && (isText(values.A) || isText(values.B)) ? "string" : "number";
      }
      case "list": {
        const item = this.first(Object.values(values));
        return item && `${item}[]`;
      }
      case "list_get":
        return itemType(this.of(values.LIST));
      default:
        return layout.gives === undefined ? "any" : this.filledIn(layout.gives, node);
    }
  }

  /** Puts the type of a list's items in place of a generic `T`. */
  private filledIn(type: TypeText, { values }: BlockNode): TypeText | undefined {
    if (type.search(GENERIC) < 0) return type;
    const item = itemType(this.first(Object.values(values)));
    return item && type.replace(GENERIC, (name) => (name === "T" ? item : "any"));
  }

  private first(nodes: readonly (BlockNode | undefined)[]): TypeText | undefined {
    for (const node of nodes) {
      const type = this.of(node);
      if (type) return type;
    }
    return undefined;
  }

  private workOut({ role, declaredBy, mentions, origin }: Binding): TypeText | undefined {
    const owner = declaredBy?.node;
    if (origin === "code") return "any";
    if (role === "function")
      return this.first(returnsIn(owner!.bodies.DO).map((r) => r.values.VALUE));
    if (owner?.type === "for_each") return itemType(this.of(owner.values.LIST));
    const nodes = mentions.map(({ node }) => node);
    const stores = nodes.filter(
      ({ type }) => type === "variable_set" || type === "variable_declare",
    );
    const stored = this.first(stores.map(({ values }) => values.VALUE));
    if (stored) return stored;
    const isList = stores.some(({ values }) => values.VALUE?.type === "list");
    const wanted = nodes.flatMap((node) => this.wantedOf(node) ?? []);
    const lists = wanted.filter((type) => type.endsWith("[]"));
    if (isList || lists.length > 0) return lists.find((type) => type !== "any[]") ?? "number[]";
    return wanted.find((type) => type !== "any");
  }

  /** What the place where a variable is used says of its type. */
  private wantedOf(use: BlockNode): TypeText | undefined {
    if (use.type === "variable_change") return this.of(use.values.VALUE);
    const parent = this.parents.get(use);
    if (!parent || use.type !== "variable_get") return undefined;
    const input = Object.keys(parent.values).find((name) => parent.values[name] === use)!;
    const part = parent.layout.parts[input];
    if (part?.part !== "value") return undefined;
    if (parent.type === "compare") return this.of(parent.values[input === "A" ? "B" : "A"]);
    if (part.type !== "Array" && !/^(any|T)\[\]$/.test(part.type))
      return this.filledIn(part.type, parent);
    const { declaration } = parent;
    const params = declaration && isCallable(declaration) ? declaration.params : undefined;
    const itemInput = params?.find(({ type }) => type === "T")?.name ?? "VALUE";
    return `${this.of(parent.values[itemInput]) ?? "any"}[]`;
  }
}
