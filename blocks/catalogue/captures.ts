// Blocks find a variable by its name, so an edit could make a name mean something else. This works
// out what keeps each name's meaning.
import { freeName, renamed, type FieldEdit, type Outline } from "./outline";
import { isStray, wasDeclaration, type Binding, type Mention } from "./scopes";

/** A parameter, a loop's variable or a local that has to make way for another of its name. */
export interface Renaming {
  readonly from: string;
  readonly to: string;
  readonly edits: readonly FieldEdit[];
}

const keyOf = ({ node, field }: Mention, name: string): string => `${node.id}\n${field}\n${name}`;

/** The same before and after an edit. */
function identityOf({ declaredBy, name }: Binding): string {
  return declaredBy ? keyOf(declaredBy, name) : name;
}

function meaningsIn({ names }: Outline): Map<string, Binding> {
  return new Map(
    names.bindings.flatMap((binding) =>
      [...binding.mentions, ...binding.inText].map((each) => [keyOf(each, binding.name), binding]),
    ),
  );
}

function hiddenBy({ scope, name }: Binding): Binding[] {
  return [...(scope.parent?.find(name) ?? [])].filter(({ origin }) => origin !== "counter");
}

export class Captures {
  private readonly meant: Map<string, Binding>;

  constructor(
    private readonly before: Outline,
    private readonly after: Outline,
  ) {
    this.meant = meaningsIn(before);
  }

  get renamings(): Renaming[] {
    const given = new Set<string>();
    return this.after.names.bindings.flatMap((binding) => {
      const { name, role, origin, mentions, inText } = binding;
      if (role !== "variable" || origin !== "block" || hiddenBy(binding).length === 0) return [];
      const captured = new Set([...mentions, ...inText].filter((m) => this.isCaptured(m, binding)));
      if (!this.mustMakeWay(binding, captured.size > 0)) return [];
      const to = freeName(name, (each) => this.after.isInUse(each) || given.has(each));
      given.add(to);
      return { from: name, to, edits: renamed(binding, to, (each) => !captured.has(each)) };
    });
  }

  /** The blocks that have left the declaration of their name, or found one again. */
  get strays(): { block: string; stray: string | undefined }[] {
    return [...this.after.nodes].flatMap(([block, node]) => {
      if (!/^variable_(get|set|change)$/.test(node.type)) return [];
      const name = node.fields.VAR;
      const isBound = (binding?: Binding): boolean =>
        !!binding && (!binding.isGlobal || binding.role !== "variable");
      const wasBound = isBound(this.meant.get(keyOf({ node, field: "VAR" }, name)));
      const isAway = !isBound(this.after.names.of(node, "VAR")) && (wasBound || isStray(node));
      const stray = isAway ? name : undefined;
      return stray === node.state.stray ? [] : { block, stray };
    });
  }

  private mustMakeWay(binding: Binding, hasCaptured: boolean): boolean {
    const [hidden] = hiddenBy(binding);
    if (binding.declaredBy!.node.type === "variable_declare") {
      // While it is being moved, the variable that it seems to hide is its own.
      const isItsOwn =
        hidden.origin === "made" &&
        !this.after.made.includes(hidden.name) &&
        !hidden.mentions.some(({ node }) => wasDeclaration(node));
      return hasCaptured && !isItsOwn;
    }
    const old = this.meant.get(identityOf(binding));
    return hasCaptured || !old || (!hidden.isGlobal && hiddenBy(old).length === 0);
  }

  private isCaptured(mention: Mention, binding: Binding): boolean {
    const { node } = mention;
    if (node === binding.declaredBy!.node || isStray(node)) return false;
    const hidden = hiddenBy(binding);
    const meant = this.meant.get(keyOf(mention, binding.name));
    if (meant) return hidden.some((each) => identityOf(each) === identityOf(meant));
    // The toolbox offers only variables that hold everywhere.
    const isFromToolbox = !this.before.nodes.has(node.id!) && this.meant.has(identityOf(binding));
    return isFromToolbox && mention.field === "VAR" && hidden.some(({ isGlobal }) => isGlobal);
  }
}
