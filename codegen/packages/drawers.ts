// The drawers that a package's blocks lie in: its own, parts of them, and those that were there.
import ts from "typescript";
import { rootOf } from "../../blocks/catalogue/api";
import type { Category, Group } from "../../runtime/api/declaration";
import type { Package } from "../../runtime/api/package";
import type { Environment } from "../../runtime/environment/environment";
import { languageCategories, lists } from "../../runtime/language/categories";
import { words, type Words } from "../../runtime/words";
import { unescaped } from "../frontend/annotations";
import { nameOf } from "../frontend/syntax";
import { isWord } from "../generate/identifiers";
import { annotated, Annotations } from "./annotated";
import { drawerColour } from "./drawer-colour";
import type { Texts } from "./texts";

/** MakeCode's name for the blocks that have no group. */
const UNGROUPED = /^others?$/;

interface Filled {
  readonly category: Category;
  readonly annotations: Annotations;
  /** The names of its blocks by their group, which may be "". */
  readonly groups: Map<string, string[]>;
}

const capitalised = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1);

function isOutermost(node: ts.Node): boolean {
  return ts.isModuleDeclaration(node) && ts.isSourceFile(node.parent);
}

/** One character: of an icon font's, or a sign or letter that any font has. */
function iconOf(written: string = ""): string | undefined {
  const text = unescaped(written).trim();
  const code = /^(?:\\+u?|u|&#x|0x)?([ef][\da-f]{3});?$/i.exec(text)?.[1];
  if (code) return String.fromCharCode(parseInt(code, 16));
  return /^([\p{Co}\p{L}\p{N}\p{S}])\ufe0f?$/u.exec(text)?.[1];
}

export class Drawers {
  private readonly filled: Map<string, Filled> = new Map();
  private readonly spaces: Map<string, Annotations> = new Map();

  constructor(
    private readonly owner: Pick<Package, "key" | "role">,
    private readonly nodes: readonly ts.Node[],
    private readonly texts: Texts,
    private readonly below: Environment,
  ) {}

  /** Whether a whole namespace is kept out of the toolbox. */
  hides(node: ts.Node): boolean {
    return this.annotationsOf(this.spaceOf(node)).isHidden;
  }

  /** Puts a block in, after those before it, and gives its drawer. */
  add(name: string, node: ts.Node, annotations: Annotations): Category {
    const space = this.spaceOf(node);
    const whole = this.open(this.categoryOf(space), space);
    const part = annotations.text("subcategory");
    const { category, groups } = part ? this.open(this.partOf(whole.category, part), space) : whole;
    const written = annotations.text("group") ?? "";
    const group = UNGROUPED.test(written) ? "" : written;
    if (!groups.get(group)?.push(name)) groups.set(group, [name]);
    return category;
  }

  /** A drawer's parts are in the order of its `subcategories`, and then in that of the text. */
  get categories(): Category[] {
    const inText = this.nodes.flatMap((node) => annotated(node).text("subcategory") ?? []);
    const placeOf = ({ category: { id, parent }, annotations }: Filled): number =>
      parent === undefined
        ? -1
        : [...annotations.list("subcategories"), ...inText].indexOf(id.slice(parent.length + 1));
    return [...this.filled.values()]
      .sort((a, b) => placeOf(a) - placeOf(b))
      .map((each) => ({ ...each.category, ...this.groupsOf(each) }));
  }

  /** Those that the namespace lists come first, and then the others as their blocks name them. */
  private groupsOf({ annotations, groups }: Filled): Pick<Category, "groups" | "ungroupedFirst"> {
    const listed = annotations.list("groups").map((name) => (UNGROUPED.test(name) ? "" : name));
    const names = [...new Set([...listed, ...groups.keys()])].filter((name) => groups.has(name));
    const groupOf = (name: string): Group => ({
      name: this.texts.heading(name, [`{id:group}${name}`]),
      blocks: groups.get(name)!,
    });
    return {
      groups: names.filter(Boolean).map(groupOf),
      ...(names[0] === "" && { ungroupedFirst: true }),
    };
  }

  private open(category: Category, space: string): Filled {
    const { id } = category;
    if (!this.filled.has(id))
      this.filled.set(id, { category, annotations: this.annotationsOf(space), groups: new Map() });
    return this.filled.get(id)!;
  }

  /** The outermost namespace, unless the declaration or one round it names another. */
  private spaceOf(node: ts.Node): string {
    const named = (each: ts.Node): string | undefined =>
      ts.isSourceFile(each) ? undefined : annotated(each).text("blockNamespace");
    const naming = ts.findAncestor(node, (each) => named(each) !== undefined);
    if (naming) return rootOf(named(naming)!);
    const outermost = ts.findAncestor(node, isOutermost);
    const space = outermost ? nameOf(outermost)! : "";
    return rootOf(this.annotationsOf(space).text("blockNamespace") ?? space);
  }

  /** Any file may describe a namespace. */
  private annotationsOf(space: string): Annotations {
    if (!this.spaces.has(space)) {
      const nodes = this.nodes.filter((each) => isOutermost(each) && nameOf(each) === space);
      this.spaces.set(space, new Annotations(nodes));
    }
    return this.spaces.get(space)!;
  }

  private categoryOf(space: string): Category {
    // Our own ids are words with hyphens between them, and are looked up in plain objects.
    const isSafe = isWord(space) && !(space in Object.prototype);
    const id = isSafe ? space : `package:${space || this.owner.key}:`;
    const known = this.filled.get(id)?.category ?? this.drawerBelow(id);
    if (known) return { ...known, groups: undefined, ungroupedFirst: undefined };
    const annotations = this.annotationsOf(space);
    return {
      id,
      name: this.nameFor(space, annotations),
      colour: drawerColour(annotations.get("color")),
      advanced: annotations.isOn("advanced"),
      icon: iconOf(annotations.get("icon")),
      weight: this.owner.role === "builtIn" ? undefined : annotations.weight,
    };
  }

  /** That of the same name, or else the one that has the first of the namespace's blocks. */
  private drawerBelow(space: string): Category | undefined {
    if (space === "arrays") return lists;
    const { categories, kind } = this.below;
    const named = [...languageCategories, ...categories].find(({ id }) => id === space);
    if (named) return named;
    for (const each of kind.api) {
      const isThere = each.kind === "function" && each.name.startsWith(`${space}.`);
      if (isThere && each.block && each.block.listing !== "hidden") return each.block.category;
    }
    return undefined;
  }

  private nameFor(space: string, annotations: Annotations): Words {
    const name = annotations.text("block") ?? capitalised(space || this.owner.key);
    if (!name) return words("Your blocks");
    const keys = [capitalised(space), name].map((each) => `{id:category}${each}`);
    return this.texts.heading(name, [...keys, `${space}|block`], annotations);
  }

  private partOf({ id, colour, advanced }: Category, name: string): Category {
    const keys = [`{id:subcategory}${name}`];
    return {
      id: `${id}/${name}`,
      name: this.texts.heading(name, keys),
      colour,
      advanced,
      parent: id,
    };
  }
}
