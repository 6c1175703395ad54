// A package's calls: their parameters, what fills those, and the gaps that their wordings have.
import ts from "typescript";
import { isOwnPart, type Api } from "../../blocks/catalogue/api";
import type { OpenEnum, Param, TypeText } from "../../runtime/api/declaration";
import { paramNotesOf } from "../frontend/annotations";
import { isStatic, nameOf, qualifiedName } from "../frontend/syntax";
import { annotated, type Annotations } from "./annotated";
import { Wording, type Gap, type Slot } from "./block-wording";
import { menuCalled, pickerCalled, presetOf } from "./pickers";
import { exampleIn, LONGEST_STARTER, numberIn, plainStarter } from "./starters";
import { starterIn, variableIn } from "./starters";
import type { Texts } from "./texts";
import { textOf } from "./type-text";

export type Callable =
  ts.FunctionDeclaration | ts.MethodDeclaration | ts.MethodSignature | ts.ConstructorDeclaration;

export interface Call {
  readonly params: readonly Param[];
  /** Absent if it has no block. */
  readonly wording?: Wording;
}

type Filling = Pick<Param, "starter" | "control" | "editor" | "range" | "openEnum">;

/** One parameter, with what is written about it. */
interface Site {
  readonly type: ts.Type;
  readonly shadow?: string;
  /** Its defaults as they are written, the one that counts first. */
  readonly defaults: readonly string[];
  readonly get: (key: string) => string | undefined;
}

/** Pickers inside pickers. */
const DEEPEST = 3;
const LISTS: ReadonlyMap<TypeText, string> = new Map([
  ["number[]", "[0, 1]"],
  ["string[]", '["a", "b", "c"]'],
  ["boolean[]", "[false, false, false]"],
]);

export function isCallable(node: ts.Node): node is Callable {
  return ts.isFunctionDeclaration(node) || ts.isConstructorDeclaration(node) || isMethodLike(node);
}

function isMethodLike(node: ts.Node): boolean {
  return ts.isMethodDeclaration(node) || ts.isMethodSignature(node);
}

export function isMethod(node: ts.Node): boolean {
  return isMethodLike(node) && !isStatic(node);
}

/** The name of a parameter's input, which must not be one that a block has for something else. */
function partFor(name: string, index: number): string {
  const isPlain = /^[a-z_$][\w$]*$/i.test(name) && !(name in Object.prototype) && !isOwnPart(name);
  return isPlain ? name : `value${index + 1}$`;
}

/** The wording of a bare `block`: the name's words, and each parameter after its own. */
function bareWording(node: Callable, slots: readonly Slot[]): string {
  const spaced = (name: string): string =>
    name.replace(/(?<=[a-z\d])[A-Z](?![A-Z])|^[A-Z](?![A-Z])/g, (big) => ` ${big.toLowerCase()}`);
  const params = slots.filter(({ name, isOptional }) => name !== "this" && !isOptional);
  const gaps = params.map(({ name }, i) => `${params.length > 1 ? spaced(name) : ""} %p${i}`);
  const name = spaced(nameOf(node) ?? `new ${nameOf(node.parent)}`).replaceAll("_", " ");
  return [isMethod(node) ? "$this" : "", name, ...gaps].join(" ");
}

function rangeOf({ get }: Site): Param["range"] {
  const [min, max] = ["min", "max"].map((end) =>
    Number(numberIn(get(end) ?? get(`fieldOptions.${end}`))),
  );
  return min < max ? [min, max] : undefined;
}

function openEnumOf(annotations: Annotations): OpenEnum | undefined {
  const name = variableIn(annotations.get("enumName"));
  if (!name) return undefined;
  const listed = (annotations.get("enumInitialMembers") ?? "").split(/[ ,]+/);
  const members = listed.flatMap((each) => variableIn(each) ?? []);
  const counted = annotations.isOn("enumIsBitMask")
    ? "bit"
    : parseInt(numberIn(annotations.get("enumStartValue")) ?? "0");
  return {
    name,
    members: members.length > 0 ? members : ["item"],
    values: annotations.isOn("enumIsHash") ? "hash" : counted,
  };
}

export class CallReader {
  /** By their blocks' ids. */
  private readonly pickers: Map<string, ts.FunctionDeclaration> = new Map();
  private readonly calls: Map<Callable, Call> = new Map();
  private depth: number = 0;

  /** `nodes` are all whose blocks may fill a parameter, and `api` has the values that they can name. */
  constructor(
    nodes: readonly ts.Node[],
    private readonly checker: ts.TypeChecker,
    private readonly api: Api,
    private readonly texts: Texts,
  ) {
    for (const node of nodes.filter(ts.isFunctionDeclaration)) {
      const id = annotated(node).text("blockId") ?? qualifiedName(node)!.replaceAll(".", "_");
      this.pickers.set(id, node);
    }
  }

  read(node: Callable): Call {
    if (!this.calls.has(node)) {
      const wording = this.wordingOf(node);
      const params = node.parameters.map((_, i) => this.paramOf(node, i, wording));
      this.calls.set(node, { params, wording });
    }
    return this.calls.get(node)!;
  }

  /** What a fresh block holds for a method's object, if its author has said. */
  objectOf(node: Callable): string | undefined {
    const [annotations, gap] = [annotated(node), this.read(node).wording?.gapFor("this")];
    const type = this.checker.getTypeAtLocation(node.parent);
    const given = [`${gap?.name}.defl`, "this.defl", "defaultInstance"];
    const defaults = [gap?.variable, ...given.map((key) => annotations.text(key))];
    const shadow = annotations.text(`${gap?.name}.shadow`) ?? gap?.shadow;
    const site = {
      type,
      shadow,
      defaults: defaults.flatMap((each) => each ?? []),
      get: (): undefined => undefined,
    };
    return this.fillingOf(site).starter;
  }

  private wordingOf(node: Callable): Wording | undefined {
    const written = annotated(node).get("block");
    if (written === undefined) return undefined;
    const own: Slot[] = isMethod(node) ? [{ name: "this", part: "this" }] : [];
    const mouth = node.parameters.findLast((each) => this.toldOf(each));
    node.parameters.forEach((each, i) => {
      const name = each.name.getText();
      const isOptional = this.checker.isOptionalParameter(each);
      if (each !== mouth) own.push({ name, part: partFor(name, i), isOptional });
    });
    const told = (mouth ? this.toldOf(mouth)! : [])
      .filter(({ name }) => !own.some(({ part }) => part === name))
      .map(({ name }) => ({ name, part: name }));
    const isBare = annotated(node).text("block") === undefined;
    return new Wording(isBare ? bareWording(node, own) : written, [...own, ...told]);
  }

  /** What a handler is told, if the parameter is one. */
  private toldOf(node: ts.ParameterDeclaration): Param[] | undefined {
    const { checker } = this;
    const told = checker.getTypeAtLocation(node).getCallSignatures().at(0)?.parameters;
    return told?.map((each, i) => ({
      name: partFor(each.name, i),
      type: textOf(checker.getTypeOfSymbol(each), checker),
    }));
  }

  private paramOf(call: Callable, index: number, wording: Wording | undefined): Param {
    const node = call.parameters[index];
    const name = node.name.getText();
    const part = partFor(name, index);
    const handler = this.toldOf(node);
    const note = paramNotesOf(call).get(name);
    return {
      name: node.dotDotDotToken ? `...${part}` : part,
      type: textOf(this.checker.getTypeAtLocation(node), this.checker),
      optional: this.checker.isOptionalParameter(node),
      ...(!handler && this.fillingOf(this.siteOf(call, index, wording?.gapFor(part)))),
      handler,
      help: note ? this.texts.help(note, `${qualifiedName(call)}|param|${name}`, name) : undefined,
    };
  }

  /** Annotations name a parameter as the code does, or as the wording does. */
  private siteOf(call: Callable, index: number, gap: Gap | undefined): Site {
    const { checker } = this;
    const [node, annotations] = [call.parameters[index], annotated(call)];
    const name = node.name.getText();
    const isAnothers = call.parameters.some((each) => each.name.getText() === gap?.name);
    const get = (key: string): string | undefined =>
      annotations.get(`${name}.${key}`) ??
      (gap && !isAnothers ? annotations.get(`${gap.name}.${key}`) : undefined);
    const whole = checker.getTypeAtLocation(node);
    const example = exampleIn(paramNotesOf(call).get(name));
    const defaults = [gap?.variable, get("defl"), example, this.initialValueOf(node)];
    return {
      type: (node.dotDotDotToken && whole.getNumberIndexType()) || whole,
      shadow: annotations.text(`${gap?.name}.shadow`) ?? get("shadow") ?? gap?.shadow,
      defaults: defaults.filter((each) => each !== undefined),
      get,
    };
  }

  private initialValueOf({ initializer }: ts.ParameterDeclaration): string | undefined {
    if (!initializer) return undefined;
    const type = this.checker.getTypeAtLocation(initializer);
    if (type.isLiteral() && !(type.flags & ts.TypeFlags.EnumLike))
      return JSON.stringify(type.value);
    const isText = type.flags & (ts.TypeFlags.StringLike | ts.TypeFlags.Any | ts.TypeFlags.Null);
    return isText || ts.isBinaryExpression(initializer) ? undefined : initializer.getText();
  }

  private fillingOf(site: Site): Filling {
    const { shadow = "", defaults } = site;
    const type = textOf(site.type, this.checker);
    const variable = defaults.map(variableIn).find(Boolean);
    if (shadow === "variables_get") {
      return { starter: variable ?? (this.api.find("class", type) ? undefined : "item") };
    }
    if (type.endsWith("[]")) return { starter: this.listFor(site, type) };
    const own = this.pickers.get(shadow);
    return (own && this.byPicker(own, site)) ?? this.byMenu(site) ?? this.byField(site, type);
  }

  private firstValue(defaults: readonly string[], type: TypeText): string | undefined {
    return defaults.map((each) => starterIn(each, type, this.api)).find(Boolean);
  }

  private byField(site: Site, type: TypeText): Filling {
    const { shadow = "", defaults, get } = site;
    const options = (key: string): string | undefined => get(`fieldOptions.${key}`);
    const picker =
      pickerCalled(get("fieldEditor") ?? "", type, options) ?? pickerCalled(shadow, type, options);
    const range = type === "number" ? (rangeOf(site) ?? picker?.range) : undefined;
    const [min, max] = range ?? [0, 0];
    const nearest = min > 0 || max < 0 ? String(min > 0 ? min : max) : undefined;
    const [only] = type.split(" | ");
    const starter =
      this.firstValue(defaults, only) ??
      picker?.starter ??
      nearest ??
      (only === type ? undefined : plainStarter(only, this.api));
    const filling = { starter, control: picker?.control, editor: picker?.editor, range };
    return this.byUnexportedEnum(site.type, type) ?? filling;
  }

  /** A program can't name its members, but can give their numbers. */
  private byUnexportedEnum(given: ts.Type, type: TypeText): Filling | undefined {
    const node = this.checker.getBaseTypeOfLiteralType(given).getSymbol()?.valueDeclaration;
    if (!node || !ts.isEnumDeclaration(node) || this.api.find("enum", type)) return undefined;
    const presets = node.members.map((each) =>
      presetOf(
        annotated(each).text("block") ?? nameOf(each) ?? "",
        Number(this.checker.getConstantValue(each)) || 0,
      ),
    );
    return { starter: String(presets.at(0)?.value ?? 0), control: { kind: "presets", presets } };
  }

  private byMenu({ shadow = "", type, defaults }: Site): Filling | undefined {
    const [name = "", call] = menuCalled(shadow) ?? [];
    if (!this.api.find("enum", name) || !(type.flags & ts.TypeFlags.Number)) return undefined;
    const member = this.firstValue(defaults, name) ?? plainStarter(name, this.api);
    return { starter: call && this.api.find("function", call) ? `${call}(${member})` : member };
  }

  /** The default of a list may be the id of the block that fills each item. */
  private listFor(site: Site, type: TypeText): string | undefined {
    const [own, item] = [this.pickers.get(site.defaults[0]), site.type.getNumberIndexType()];
    const first = own && item && this.byPicker(own, { ...site, type: item, defaults: [] })?.starter;
    if (first) return `[${first}]`;
    const whole = this.pickers.get(site.shadow ?? "");
    return (
      (whole && this.byPicker(whole, site)?.starter) ??
      this.firstValue(site.defaults, type) ??
      LISTS.get(type)
    );
  }

  /** One of the package's own blocks, or of those that it builds on. */
  private byPicker(picker: ts.FunctionDeclaration, site: Site): Filling | undefined {
    const { checker } = this;
    const result = checker.getSignatureFromDeclaration(picker)!.getReturnType();
    const fits = checker.isTypeAssignableTo(result, site.type);
    if (this.depth >= DEEPEST || !fits || result.flags & ts.TypeFlags.Void) return undefined;
    this.depth++;
    const filling = this.pickerFilling(picker, site);
    this.depth--;
    return (filling?.starter?.length ?? 0) > LONGEST_STARTER ? undefined : filling;
  }

  private pickerFilling(picker: ts.FunctionDeclaration, site: Site): Filling | undefined {
    const annotations = annotated(picker);
    const name = qualifiedName(picker)!;
    const shim = annotations.get("shim");
    if (shim === "ENUM_GET") {
      const openEnum = openEnumOf(annotations);
      return openEnum && { openEnum, starter: `${openEnum.name}.${openEnum.members[0]}` };
    }
    if (annotations.isOn("constantShim")) {
      const family = this.api.instancesOf(name);
      const chosen = family.find((each) => site.defaults.includes(each.name)) ?? family.at(0);
      if (chosen) return { starter: chosen.name };
    }
    const { params, wording } = this.read(picker);
    if (params.some(({ handler }) => handler)) return undefined;
    const inner = params.length > 0 && this.siteOf(picker, 0, wording?.gapFor(params[0].name));
    const first =
      inner && this.fillingOf({ ...inner, defaults: [...site.defaults, ...inner.defaults] });
    const args = params
      .filter(({ name, optional }) => !optional || wording?.gapFor(name)?.isFolded === false)
      .map(
        (each, i) => (i === 0 && first ? first : each).starter ?? plainStarter(each.type, this.api),
      );
    // Such a block stands for its argument alone.
    const isIdentity = shim === "TD_ID" && first && args.length === 1;
    if (isIdentity && this.checker.isTypeAssignableTo(inner.type, site.type))
      return { ...first, starter: args[0], range: rangeOf(site) ?? first.range };
    return { starter: `${name}(${args.join(", ")})` };
  }
}
