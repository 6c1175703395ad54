// What some blocks need from the rest of their program.
import { entryTypeOf } from "../catalogue/api";
import { namesDeclaredIn, namesIn } from "../catalogue/code-words";
import type { Outline } from "../catalogue/outline";
import { wasDeclaration, type Binding, type Mention } from "../catalogue/scopes";
import { byTextOrder } from "../catalogue/stored";
import { childrenOf, type BlockNode } from "../catalogue/tree";

export function within(node: BlockNode): BlockNode[] {
  const nodes = [node];
  for (const each of nodes) for (const child of childrenOf(each)) nodes.push(child);
  return nodes;
}

function declaredInCode({ type, fields, state }: BlockNode): string[] {
  if (type !== "code_statement") return [];
  const [keyword, name] = namesIn(fields.CODE);
  const isType = keyword === "interface" || keyword === "type";
  return isType && name ? [name] : namesDeclaredIn(fields.CODE, state.declares);
}

function append<K, V>(lists: Map<K, V[]>, key: K, value: V): void {
  if (!lists.get(key)?.push(value)) lists.set(key, [value]);
}

export class Needs {
  /** The “on start” stacks, in the order in which they run. */
  readonly starts: readonly BlockNode[];
  /** The statements that run once, as the device starts. */
  readonly setUp: readonly BlockNode[];
  private readonly words: Map<BlockNode, string[]> = new Map();
  private readonly providers: Map<string, BlockNode[]> = new Map();

  constructor(readonly outline: Outline) {
    const { names, tree } = outline;
    const hats = (type: string): BlockNode[] => tree.hats.filter((hat) => hat.type === type);
    this.starts = hats("on_start").sort((a, b) => byTextOrder(a.state, b.state));
    this.setUp = [...this.starts, ...hats(entryTypeOf("setup"))]
      .flatMap(({ bodies }) => bodies.DO)
      .filter(({ isOff }) => !isOff);
    for (const name of new Set([...names.global.bindings.keys(), ...names.textNames.keys()])) {
      const { mentions, inText } = this.mentionsOf(name);
      for (const { node } of [...mentions, ...inText]) append(this.words, node, name);
      const declaredBy = this.global(name)?.declaredBy;
      if (declaredBy) append(this.providers, name, declaredBy.node);
    }
    for (const node of this.starts.flatMap(({ bodies }) => bodies.DO)) {
      for (const name of new Set(declaredInCode(node))) append(this.providers, name, node);
    }
    this.findFirstValues();
  }

  global(name: string): Binding | undefined {
    return this.outline.names.global.bindings.get(name);
  }

  /** An interface has no binding, as only code blocks and types can name it. */
  mentionsOf(name: string): Pick<Binding, "name" | "mentions" | "inText"> {
    const inText = this.outline.names.textNames.get(name) ?? [];
    return this.global(name) ?? { name, mentions: [], inText };
  }

  has(name: string): boolean {
    return !!this.global(name) || this.providers.has(name);
  }

  /** The block that declares a name, and the one that gives it its first value. */
  providersOf(name: string): readonly BlockNode[] {
    return this.providers.get(name) ?? [];
  }

  /** The global names in a block and in those inside it, and the other words of its code. */
  wordsIn(node: BlockNode): string[] {
    return within(node).flatMap((each) => this.words.get(each) ?? []);
  }

  /** The names that blocks need, and those that their providers need, as far as `follows` says. */
  reachedFrom(nodes: readonly BlockNode[], follows: (name: string) => boolean): string[] {
    const names = new Set(nodes.flatMap((node) => this.wordsIn(node)));
    for (const name of names) {
      if (!follows(name)) continue;
      for (const word of this.providersOf(name).flatMap((n) => this.wordsIn(n))) names.add(word);
    }
    return [...names].filter((name) => this.has(name));
  }

  /** Each once, with the set-up in its own order. */
  inOrder(nodes: readonly BlockNode[]): BlockNode[] {
    const left = new Set(nodes);
    const setUp = this.setUp.filter((node) => left.delete(node));
    return [...left, ...setUp];
  }

  /** Where a block uses a parameter or a local that is declared outside it. */
  outerLocalsOf(root: BlockNode): (Mention & { binding: Binding })[] {
    const inside = new Set(within(root));
    return [...inside].flatMap((node) => {
      const binding = this.outline.names.of(node, "VAR");
      const isOuter = binding?.declaredBy && !inside.has(binding.declaredBy.node);
      return isOuter && !binding.isGlobal ? { node, field: "VAR", binding } : [];
    });
  }

  /** A `set` gives the first value if it is the first that the set-up does with its variable. */
  private findFirstValues(): void {
    const touched = new Set<string>();
    for (const node of this.setUp) {
      const binding = this.outline.names.of(node, "VAR");
      if (node.type === "variable_set" && binding?.isGlobal && !touched.has(binding.name)) {
        if (this.outerLocalsOf(node).length === 0) append(this.providers, binding.name, node);
      }
      const declares = binding?.declaredBy?.node === node || wasDeclaration(node);
      const declared = declares ? binding?.name : undefined;
      for (const word of this.wordsIn(node)) if (word !== declared) touched.add(word);
    }
  }
}
