// Works out which declaration each name in the blocks means, by TypeScript's rules of scope.
import type { TypeText } from "../../runtime/api/declaration";
import { argumentsOf, isCallable, isMember, rootOf, type Api } from "./api";
import { namesDeclaredIn, namesIn } from "./code-words";
import type { NameRole } from "./layout";
import type { BlockNode, Tree } from "./tree";

export interface Mention {
  readonly node: BlockNode;
  readonly field: string;
}

export interface Binding {
  readonly name: string;
  readonly role: NameRole;
  /** `made`: no block declares it, so the generator does. `counter`: a `repeat`'s, never seen. */
  readonly origin: "block" | "code" | "made" | "counter";
  readonly scope: Scope;
  readonly isGlobal: boolean;
  readonly declaredBy?: Mention;
  readonly declaredType?: TypeText;
  /** The fields that hold the name, in the program's order. */
  readonly mentions: Mention[];
  /** Code blocks and types that have the name in their text. */
  readonly inText: Mention[];
  /** It would hide a name that is needed where it holds. */
  hides: boolean;
  /** Something under a hat mentions it. */
  isUsed: boolean;
}

export class Scope {
  readonly bindings: Map<string, Binding> = new Map();

  constructor(readonly parent?: Scope) {}

  /** From the innermost outwards. */
  *find(name: string): Generator<Binding> {
    const own = this.bindings.get(name);
    if (own) yield own;
    if (this.parent) yield* this.parent.find(name);
  }
}

/** These declare their name for the whole stack that they stand in. */
const STACK_WIDE = ["variable_declare", "function_define", "enum_define"];

/** Such a block makes no variable of its name: it waits to be put where the name is known. */
export function isStray({ type, state, fields, isOff }: BlockNode): boolean {
  return type === "variable_declare" ? isOff : "VAR" in fields && state.stray === fields.VAR;
}

/** A `set` that stands for a `let` at the top level of the text. */
export function wasDeclaration({ type, state }: BlockNode): boolean {
  return type === "variable_set" && state.keyword === "let";
}

function isOpen({ type, state }: BlockNode): boolean {
  return type === "on_start" || (type.startsWith("switch_") && !state.braced);
}

function declaredType(node: BlockNode, field: string): TypeText | undefined {
  const { declaration, fields, state } = node;
  if (node.type === "for_range") return state.types?.[0] || "number";
  if (!field.startsWith("PARAM")) return fields.TYPE || state.types?.[0];
  const index = Number(field.slice("PARAM".length));
  if (!declaration || !isCallable(declaration)) return fields[`TYPE${index}`];
  return argumentsOf(declaration, state).find(({ isBody }) => isBody)?.param.handler?.[index].type;
}

export class Names {
  readonly bindings: Binding[] = [];
  readonly global: Scope = new Scope();
  private readonly byField: Map<BlockNode, Record<string, Binding>> = new Map();
  private readonly scopes: Map<string, Scope> = new Map();
  private readonly unknown: Map<string, (Mention & { isLive: boolean })[]> = new Map();
  /** Every name in a code block or a type. */
  readonly textNames: Map<string, Mention[]> = new Map();
  private isLive: boolean = true;

  constructor(
    { hats, loose }: Pick<Tree, "hats" | "loose">,
    private readonly api: Api,
    made: readonly string[] = [],
  ) {
    this.visitStack(hats, this.global);
    this.isLive = false;
    for (const stack of loose) this.visitStack(stack, new Scope(this.global));
    this.declareMadeVariables(new Set(made));
  }

  of(node: BlockNode, field: string): Binding | undefined {
    return this.byField.get(node)?.[field];
  }

  scopeAt(blockId: string): Scope {
    return this.scopes.get(blockId) ?? this.global;
  }

  private visitStack(nodes: readonly BlockNode[], scope: Scope): void {
    this.hoist(nodes, scope);
    for (const node of nodes) this.visit(node, scope);
  }

  private hoist(nodes: readonly BlockNode[], scope: Scope): void {
    for (const node of nodes) {
      if (node.isOff && !isOpen(node)) continue;
      if (isOpen(node)) this.hoist(node.bodies.DO, scope);
      else if (STACK_WIDE.includes(node.type))
        this.declareField(node, "VAR" in node.fields ? "VAR" : "NAME", scope);
      else if (node.type === "code_statement") {
        for (const name of namesDeclaredIn(node.fields.CODE, node.state.declares)) {
          this.declare({ name, role: "variable", origin: "code" }, scope);
        }
      }
    }
  }

  private visit(node: BlockNode, outer: Scope): void {
    if (node.id !== undefined) this.scopes.set(node.id, outer);
    const inner = this.scopeWithin(node, outer);
    this.visitFields(node, outer);
    if (node.type === "for_steps") this.hoist(node.bodies.FIRST, inner);
    // A call's arguments can't see its handler's parameters.
    const valueScope = node.declaration ? outer : inner;
    for (const value of Object.values(node.values)) if (value) this.visit(value, valueScope);
    for (const [name, nodes] of Object.entries(node.bodies)) {
      if (isOpen(node) || name === "FIRST") for (const each of nodes) this.visit(each, inner);
      else this.visitStack(nodes, new Scope(inner));
    }
  }

  private scopeWithin(node: BlockNode, outer: Scope): Scope {
    if (isOpen(node) || Object.keys(node.bodies).length === 0) return outer;
    const scope = new Scope(outer);
    for (const [field, part] of Object.entries(node.layout.parts)) {
      if (part?.part === "field" && part.kind === "declares" && part.role === "variable") {
        this.declareField(node, field, scope);
      }
    }
    if (node.type === "repeat" && node.state.counter) {
      const counter = { name: node.state.counter, role: "variable", origin: "counter" } as const;
      this.link(this.declare(counter, scope), { node, field: "counter" }, this.isLive);
    }
    return scope;
  }

  private visitFields(node: BlockNode, scope: Scope): void {
    const { declaration } = node;
    if (declaration && !isMember(declaration) && this.isLive) {
      for (const binding of scope.find(rootOf(declaration.name))) {
        // The checker merges a program's own enums and namespaces with the API's.
        if (binding.role !== "enum" && binding.origin !== "code") binding.hides = true;
      }
    }
    for (const [field, part] of Object.entries(node.layout.parts)) {
      if (part?.part !== "field") continue;
      const mention = { node, field };
      if (part.kind === "code" || part.kind === "type") this.visitText(mention, scope);
      else if (part.kind === "uses" && part.role !== "member") this.use(mention, scope);
      else if (node.isOff && node.type === "variable_declare" && field === "VAR")
        this.use(mention, scope);
    }
  }

  private visitText(mention: Mention, scope: Scope): void {
    for (const name of new Set(namesIn(mention.node.fields[mention.field]))) {
      const binding = [...scope.find(name)][0];
      if (!this.textNames.has(name)) this.textNames.set(name, []);
      (binding?.inText ?? this.textNames.get(name)!).push(mention);
    }
  }

  private use(mention: Mention, scope: Scope): void {
    const name = mention.node.fields[mention.field];
    for (const binding of scope.find(name)) {
      if (binding.origin !== "counter") return this.link(binding, mention, this.isLive);
      binding.hides = true;
    }
    if (mention.field !== "VAR") return;
    if (!this.unknown.has(name)) this.unknown.set(name, []);
    this.unknown.get(name)!.push({ ...mention, isLive: this.isLive });
  }

  /** A name that is only read, outside the block that declares it, is left for the checker. */
  private declareMadeVariables(made: ReadonlySet<string>): void {
    const locals = new Set(
      this.bindings.filter(({ origin }) => origin !== "counter").map(({ name }) => name),
    );
    for (const name of new Set([...this.unknown.keys(), ...made])) {
      const mentions = this.unknown.get(name) ?? [];
      const makesIt = ({ node }: Mention): boolean =>
        !isStray(node) && !(locals.has(name) && node.type === "variable_get");
      if (this.global.bindings.has(name) || !(made.has(name) || mentions.some(makesIt))) continue;
      const declaredType = mentions.find(({ node }) => wasDeclaration(node) && node.fields.TYPE)
        ?.node.fields.TYPE;
      const details = { name, role: "variable", origin: "made", declaredType } as const;
      const binding = this.declare(details, this.global);
      binding.isUsed = false;
      for (const mention of mentions) this.link(binding, mention, mention.isLive);
      for (const mention of this.textNames.get(name) ?? []) binding.inText.push(mention);
    }
  }

  private declareField(node: BlockNode, field: string, scope: Scope): void {
    const part = node.layout.parts[field];
    const role = part?.part === "field" && part.kind === "declares" ? part.role : "variable";
    const declaredBy = { node, field };
    const details = { declaredBy, declaredType: declaredType(node, field) };
    const binding = this.declare(
      { name: node.fields[field], role, origin: "block", ...details },
      scope,
    );
    this.link(binding, declaredBy, this.isLive);
  }

  /** A name declared twice in one scope stays one name, and the checker says what is wrong. */
  private declare(
    details: Pick<Binding, "name" | "role" | "origin" | "declaredBy" | "declaredType">,
    scope: Scope,
  ): Binding {
    const { name, origin, declaredBy } = details;
    const known = scope.bindings.get(name);
    if (known) return known;
    const isGlobal = scope === this.global;
    const isTaken = this.api.globals.has(name) && !declaredBy?.node.state.shadows?.includes(name);
    const hides = isGlobal && origin !== "code" && isTaken;
    const binding = {
      ...details,
      scope,
      isGlobal,
      hides,
      isUsed: this.isLive,
      mentions: [],
      inText: [],
    };
    scope.bindings.set(name, binding);
    this.bindings.push(binding);
    return binding;
  }

  private link(binding: Binding, { node, field }: Mention, isLive: boolean): void {
    binding.mentions.push({ node, field });
    binding.isUsed ||= isLive;
    if (!this.byField.has(node)) this.byField.set(node, {});
    this.byField.get(node)![field] = binding;
  }
}
