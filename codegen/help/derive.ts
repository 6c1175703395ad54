// Makes an example from a declaration alone: a press sets the call off, and its result is shown.
import { argumentsOf, isCallable, isMember, lastPartOf, ownerOf } from "../../blocks/catalogue/api";
import type { Api, Callable } from "../../blocks/catalogue/api";
import type { Declaration, Param, TypeText } from "../../runtime/api/declaration";
import type { ValueDeclaration } from "../../runtime/api/declaration";
import { firstDeclarationOf } from "../generate/open-enums";
import { isReserved, isWord } from "../generate/identifiers";
import { asText, braced, ifElse, type ExampleBook, type Lines } from "../targets/example-book";

type Usable = Callable | ValueDeclaration<never>;

const LITERALS: ReadonlyMap<TypeText, string> = new Map([
  ["number", "3"],
  ["any", "3"],
  ["T", "3"],
  ["string", '"Hi"'],
  ["boolean", "true"],
]);

/** The objects of the language's own classes. */
const OBJECTS: ReadonlyMap<string, readonly [name: string, value: string]> = new Map([
  ["Array", ["list", "[4, 7, 9]"]],
  ["String", ["word", '"banana"']],
  ["Number", ["score", "7"]],
  ["Boolean", ["ready", "true"]],
]);

/** By these names, extensions' calls say that their part does nothing before them, or without them. */
const SETS_UP = /^(init|begin|setup|connect)|init(iali[sz]e)?$/i;
const SHOWS = /^(show|update)$/;

function isUsable(declaration: Declaration): declaration is Usable {
  return isCallable(declaration) || ["constant", "property"].includes(declaration.kind);
}

function resultOf(usable: Usable): TypeText {
  if (!isCallable(usable)) return usable.type;
  return usable.kind === "constructor" ? usable.name : (usable.returns ?? "void");
}

function handlerOf(declaration: Declaration): Param["handler"] {
  return isCallable(declaration) ? declaration.params?.at(-1)?.handler : undefined;
}

/** Those in the toolbox are the ones that the reader knows. */
function familiarity(usable: Usable): number {
  if (usable.hidden) return 0;
  return usable.block ? (usable.block.listing ? 2 : 3) : 1;
}

/** Writes one example. */
export class Derivation {
  /** The declarations of the objects that it needs, by their names. */
  private readonly variables: Map<string, string> = new Map();
  private readonly making: Set<TypeText> = new Set();
  private readonly usables: readonly Usable[];

  constructor(
    private readonly api: Api,
    private readonly book: ExampleBook,
  ) {
    this.usables = api.declarations
      .filter(isUsable)
      .filter(({ refusal }) => !refusal)
      .sort((a, b) => familiarity(b) - familiarity(a));
  }

  /** `operator` is that of a block which sets the value, or changes it. */
  of(declaration: Declaration, operator?: string): Lines {
    const stacks = this.stacksFor(declaration, operator);
    return [...this.variables.values(), ...stacks];
  }

  private stacksFor(declaration: Declaration, operator?: string): Lines {
    const { stage, settings = [] } = this.book;
    const { stacks = [], then = [] } =
      settings.find(({ names }) => names.test(declaration.name)) ?? {};
    if (!isUsable(declaration)) return this.stacksForChoice(declaration.name);
    const start = [...this.setUpFor(declaration), ...stacks];
    const [code, type] = [this.expression(declaration), resultOf(declaration)];
    const partner = stacks.length === 0 ? this.partnerOf(declaration) : undefined;
    if (isCallable(declaration) && declaration.block?.event) {
      return [...start, code, ...(partner ? [stage.onPress(this.expression(partner))] : [])];
    }
    const body = [
      ...(operator ? [`${code} ${operator} ${this.value(type)}`] : []),
      ...(type === "void" ? [code, ...this.aftermath(declaration)] : this.shown(code, type)),
    ];
    return [
      ...start,
      stage.onPress(...body, ...then),
      ...(partner ? [this.expression(partner)] : []),
    ];
  }

  /** An enum's block is met inside a call. */
  private stacksForChoice(type: TypeText): Lines {
    const takesIt = (each: Usable): boolean =>
      isCallable(each) && argumentsOf(each, {}).some(({ param }) => this.isChoiceOf(param, type));
    const user = this.usables.find(takesIt);
    if (user) return this.stacksFor(user);
    return [this.book.stage.onPress(this.book.stage.showNumber(this.value(type)))];
  }

  private isChoiceOf({ starter, type }: Param, name: TypeText): boolean {
    return starter === undefined ? type === name : starter.startsWith(`${name}.`);
  }

  /** The event that a call seems to set off, or the other way round: `send(n)` and `onReceived(n)`. */
  private partnerOf(usable: Usable): Usable | undefined {
    const pairs = (call: Usable, event: Usable): boolean => {
      if (call.kind !== "function" || event.kind !== "function") return false;
      if (!event.block?.event || !call.block || handlerOf(call)) return false;
      const given = (call.params ?? []).map(({ type }) => type);
      const told = handlerOf(event) ?? [];
      const isSending = /^(send|emit|raise|publish|broadcast)/.test(lastPartOf(call.name));
      return isSending && told.length > 0 && told.every(({ type }) => given.includes(type));
    };
    return this.usables.find(
      (other) =>
        ownerOf(other.name) === ownerOf(usable.name) &&
        (pairs(usable, other) || pairs(other, usable)),
    );
  }

  /** The one call with such a name that stands beside a package's call, in its code and its drawer. */
  private neighbourOf(usable: Usable, names: RegExp): Usable | undefined {
    if (!isCallable(usable) || usable.run) return undefined;
    const found = this.usables.filter(
      (each) =>
        isCallable(each) &&
        each.block &&
        ownerOf(each.name) === ownerOf(usable.name) &&
        each.block.category.id === usable.block?.category.id &&
        !each.run &&
        !each.block.event &&
        resultOf(each) === "void" &&
        names.test(lastPartOf(each.name)),
    );
    return found.length === 1 && found[0] !== usable ? found[0] : undefined;
  }

  private setUpFor(usable: Usable): Lines {
    const call = usable.kind === "function" && this.neighbourOf(usable, SETS_UP);
    return call ? [this.expression(call)] : [];
  }

  private aftermath(usable: Usable): Lines {
    const { name, kind } = usable;
    if (kind === "method" && ownerOf(name) === "Array") return this.shown("list", "number[]");
    const call = !/^show/.test(lastPartOf(name)) && this.neighbourOf(usable, SHOWS);
    return call ? [this.expression(call)] : [];
  }

  private expression(usable: Usable, first?: string): string {
    const { name, kind } = usable;
    const path = isMember(usable) ? `${this.object(ownerOf(name))}.${lastPartOf(name)}` : name;
    if (!isCallable(usable)) return path;
    const args = argumentsOf(usable, {}).map(
      ({ param }, i) => (i === 0 ? first : undefined) ?? this.argument(param),
    );
    return `${kind === "constructor" ? "new " : ""}${path}(${args.join(", ")})`;
  }

  /** A fresh block may name a variable, which the example would lack. */
  private isVariable(starter: string): boolean {
    return isWord(starter) && !isReserved(starter) && !this.api.globals.has(starter);
  }

  private argument({ handler, starter, type, openEnum }: Param): string {
    if (openEnum) this.variables.set(openEnum.name, firstDeclarationOf(openEnum));
    if (!handler && !type.includes("=>"))
      return starter === undefined || this.isVariable(starter) ? this.value(type) : starter;
    const told = handler ?? [];
    const result = type.split("=>").at(-1)!.trim();
    const shown = told.length > 0 ? this.shown(told[0].name, told[0].type) : [this.book.stage.yes];
    const body = result === "void" ? shown : [`return ${this.value(result)}`];
    return braced(`function (${told.map(({ name }) => name).join(", ")})`, ...body);
  }

  private plain(type: TypeText): TypeText {
    const [first] = type.split(" | ");
    const alias = this.api.find("alias", first);
    return alias ? this.plain(alias.type) : first;
  }

  private value(given: TypeText): string {
    const type = this.plain(given);
    if (type.endsWith("[]")) return `[${this.value(type.slice(0, -2))}]`;
    const member = this.api.firstMemberOf(type);
    if (member) return `${type}.${member.name}`;
    return LITERALS.get(type) ?? (this.api.find("class", type) ? this.object(type) : "null");
  }

  /** The name of an object of this class, which the example declares if it has to be made. */
  private object(type: TypeText): string {
    const known = OBJECTS.get(type);
    if (known) return this.declared(...known);
    if (this.making.has(type)) return "null";
    const instance = this.api.instancesOf(type).at(0);
    if (instance) return instance.name;
    const given = this.book.objects?.[type];
    const maker = this.usables.find(
      (each) =>
        this.api.isA(resultOf(each), type) && !(isMember(each) && ownerOf(each.name) === type),
    );
    if (!given && maker?.kind === "constant") return maker.name;
    this.making.add(type);
    const made = given ?? (maker ? this.expression(maker) : `new ${type}()`);
    this.making.delete(type);
    return this.declared(
      this.api.variableFor(this.api.find("class", type) ?? { name: type }),
      made,
    );
  }

  private declared(wanted: string, value: string): string {
    const name = this.api.globals.has(wanted) ? `${wanted}1` : wanted;
    if (!this.variables.has(name)) this.variables.set(name, `let ${name} = ${value}`);
    return name;
  }

  /** Statements that make a value seen or heard. */
  private shown(value: string, given: TypeText, isNested: boolean = false): Lines {
    const { showNumber, showText = showNumber, yes, no } = this.book.stage;
    const type = this.plain(given);
    if (type === "boolean") return [ifElse(value, yes, no)];
    if (type === "string") return [showText(value)];
    if (type === "any") return [showText(asText(value))];
    if (LITERALS.has(type) || this.api.find("enum", type)) return [showNumber(value)];
    if (type.endsWith("[]")) {
      if (isNested) return [showNumber(`${value}.length`)];
      return [
        braced(`for (const item of ${value})`, ...this.shown("item", type.slice(0, -2), true)),
      ];
    }
    return this.used(value, type) ?? [`let result = ${value}`];
  }

  /** An object is handed to a call, or asked for something that can be shown. */
  private used(value: string, type: TypeText): Lines | undefined {
    const taker = this.usables.find(
      (each) =>
        each.kind === "function" &&
        each.block &&
        resultOf(each) === "void" &&
        this.api.isA(type, each.params?.at(0)?.type ?? ""),
    );
    if (taker) return [this.expression(taker, value)];
    const members = this.usables.filter((each) => isMember(each) && ownerOf(each.name) === type);
    const member = members.find((each) => each.block ?? LITERALS.has(resultOf(each)));
    if (!member) return undefined;
    const args = isCallable(member)
      ? `(${argumentsOf(member, {})
          .map(({ param }) => this.argument(param))
          .join(", ")})`
      : "";
    const use = `result.${lastPartOf(member.name)}${args}`;
    const result = resultOf(member);
    const isPlain = LITERALS.has(this.plain(result));
    return [`let result = ${value}`, ...(isPlain ? this.shown(use, result) : [use])];
  }
}
