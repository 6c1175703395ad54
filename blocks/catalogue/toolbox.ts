// What the toolbox offers, as block JSON.
import type { Category, Declaration, Group, TypeText } from "../../runtime/api/declaration";
import { languageCategories } from "../../runtime/language/categories";
import { words, type Words } from "../../runtime/words";
import { blockTypeOf, changerTypeOf, entryTypeOf, isCallable, setterTypeOf } from "./api";
import type { Catalogue } from "./catalogue";
import type { Outline, UserEnum, UserFunction, Variable } from "./outline";
import { numberBlock, textBlock, variableBlock } from "./parts";
import { plainValue } from "./starters";
import { chain, type BlockJson, type BlockState, type ConnectionJson } from "./stored";

export interface Drawer {
  readonly category: Category;
  readonly blocks: readonly BlockJson[];
  /** Folded away at the drawer's end. */
  readonly more: readonly BlockJson[];
  /** The heading of each block that has one. Blocks with the same one stand together. */
  readonly headings: ReadonlyMap<BlockJson, Words>;
}

/** What a drawer has a button to make. */
export type Maker = "variable" | "choices" | "function";

type Offer = Partial<Pick<Drawer, "blocks" | "more">>;

const OTHERS = words("Other blocks");
/** An extension's drawer that weighs more comes before the language's. */
const WEIGHT_OF_LANGUAGE = 50;

function shadows(inputs: Record<string, BlockJson | undefined>): Record<string, ConnectionJson> {
  const present = Object.entries(inputs).filter(([, shadow]) => shadow);
  return Object.fromEntries(present.map(([name, shadow]) => [name, { shadow }]));
}

function listOf(
  catalogue: Catalogue,
  items: readonly BlockJson[],
  state: BlockState = {},
): BlockJson {
  const inputs = shadows(Object.fromEntries(items.map((item, i) => [`ITEM${i}`, item])));
  return catalogue.fresh("list", { count: items.length, ...state }, { inputs });
}

function storedIn(catalogue: Catalogue, VAR: string, block: BlockJson): BlockJson {
  return catalogue.fresh("variable_set", undefined, {
    fields: { VAR },
    inputs: { VALUE: { block } },
  });
}

function switchBlock(catalogue: Catalogue, values: readonly BlockJson[]): BlockJson {
  const cases = values.map((VALUE) =>
    catalogue.fresh("switch_case", undefined, { inputs: shadows({ VALUE }) }),
  );
  return catalogue.fresh("switch", undefined, { inputs: { CASES: { block: chain(cases) } } });
}

function languageOffers(catalogue: Catalogue): Record<string, Offer> {
  const { entryPoints = {}, dialect } = catalogue.kind;
  const fresh = (type: string, state?: BlockState): BlockJson => catalogue.fresh(type, state);
  const all = (...types: string[]): BlockJson[] => types.map((type) => fresh(type));
  const each = (type: string, ...operators: string[]): BlockJson[] =>
    operators.map((OP) => catalogue.fresh(type, undefined, { fields: { OP } }));
  const isCpp = dialect === "cpp";
  const unlessCpp = (...blocks: BlockJson[]): BlockJson[] => (isCpp ? [] : blocks);
  const numbers = [1, 2, 3].map((n) => numberBlock(n));
  const texts = ["a", "b", "c"].map((text) => textBlock(text));
  const faces = catalogue.api.find("constant", "FACES");
  const overFaces = {
    fields: { VAR: "f" },
    inputs: shadows({ LIST: faces && fresh(blockTypeOf(faces)) }),
  };
  const greeting = shadows({ ITEM0: textBlock("Hello"), ITEM1: textBlock("World") });
  return {
    loops: {
      blocks: [
        ...all(
          "on_start",
          ...Object.keys(entryPoints).map(entryTypeOf),
          "repeat",
          "while",
          "for_range",
        ),
        ...(faces ? [catalogue.fresh("for_each", { keyword: "const" }, overFaces)] : []),
        fresh("for_each"),
        ...all("break", "continue"),
      ],
      more: all("do_while", "comment", "group"),
    },
    logic: {
      blocks: [
        fresh("if"),
        fresh("if", { extra: true }),
        ...each("compare", "==", "<", ">"),
        ...each("logic", "&&", "||"),
        ...all("not", "boolean"),
      ],
      more: [
        switchBlock(catalogue, numbers.slice(0, 2)),
        ...all("switch_case", "switch_default", "choose"),
        ...unlessCpp(fresh("nothing")),
      ],
    },
    maths: {
      blocks: [fresh("number"), ...each("arithmetic", "+", "-", "*", ...(isCpp ? [] : ["/"]), "%")],
      more: [
        ...each("arithmetic", isCpp ? "/" : "**"),
        fresh("negate"),
        numberBlock("0b00000000", { editor: "bits" }),
        ...each("bitwise", "&", "|", "<<", ">>"),
        fresh("bit_not"),
      ],
    },
    text: {
      blocks: unlessCpp(
        fresh("text"),
        catalogue.fresh("text_join", undefined, { inputs: greeting }),
      ),
      more: unlessCpp(fresh("text_template")),
    },
    lists: {
      blocks: [
        storedIn(catalogue, "list", listOf(catalogue, numbers)),
        ...unlessCpp(
          storedIn(catalogue, "words", listOf(catalogue, texts, { editor: "text" })),
          fresh("list"),
        ),
        ...all("list_get", "list_set"),
      ],
      more: [
        listOf(catalogue, numbers),
        ...unlessCpp(...all("object", "object_get", "object_set")),
      ],
    },
    variables: { more: all("variable_declare", "update", "enum_member") },
    functions: {
      blocks: [fresh("return", { extra: true }), fresh("return")],
      more: all("code_statement", "code_expression"),
    },
  };
}

/** With the blocks that set and change it, or the first in its menu that can be set. */
function offersOfValue(block: BlockJson, name: string, catalogue: Catalogue): BlockJson[] {
  const { WHICH } = catalogue.layoutOf(block.type).parts;
  const peers = WHICH?.part === "field" && WHICH.kind === "choice" ? WHICH.choices : [];
  const names = [name, ...peers.map(({ value }) => value)];
  const writers = [setterTypeOf, changerTypeOf].flatMap(
    (typeOf) => names.map(typeOf).find((type) => catalogue.has(type)) ?? [],
  );
  return [block, ...writers.map((type) => catalogue.fresh(type))];
}

/** A handler that has to give a value comes with its `return`. */
function freshBlock(declaration: Declaration, catalogue: Catalogue): BlockJson {
  const params = isCallable(declaration) ? declaration.params : undefined;
  const result = params
    ?.findLast(({ handler }) => handler)
    ?.type.split("=> ")
    .at(-1);
  const VALUE = result && result !== "any" ? plainValue(result, catalogue.api) : undefined;
  if (!VALUE) return catalogue.fresh(blockTypeOf(declaration));
  const block = catalogue.fresh("return", { extra: true }, { inputs: shadows({ VALUE }) });
  return catalogue.fresh(blockTypeOf(declaration), undefined, { inputs: { DO: { block } } });
}

/** A block that makes an object comes inside a `set`, for it is of little use without a name. */
function offersOf(declaration: Declaration, catalogue: Catalogue): BlockJson[] {
  const block = freshBlock(declaration, catalogue);
  if (!isCallable(declaration)) return offersOfValue(block, declaration.name, catalogue);
  const named = declaration.block?.variable;
  if (named) return [storedIn(catalogue, named, block)];
  const { shape, gives = "" } = catalogue.layoutOf(block.type);
  const type = shape === "value" ? catalogue.api.find("class", gives) : undefined;
  const user = type?.usedIn && catalogue.api.find("function", type.usedIn);
  if (user && declaration.kind === "function") {
    const call = catalogue.fresh(blockTypeOf(user));
    const input = user.params![0].name;
    return [{ ...call, inputs: { ...call.inputs, [input]: { ...call.inputs?.[input], block } } }];
  }
  const VAR = type?.variable;
  if (!VAR || block.inputs?.this?.shadow?.fields?.VAR === VAR) return [block];
  return [storedIn(catalogue, VAR, block)];
}

/** An offer that comes with a value in it is about that value. */
export function subjectOf(offer: BlockJson, catalogue: Catalogue): BlockJson {
  const inner = Object.values(offer.inputs ?? {}).find((input) => input?.block)?.block;
  return inner && catalogue.layoutOf(inner.type).shape === "value" ? inner : offer;
}

/** What groups call an offer. */
export function nameOfOffer(offer: BlockJson, catalogue: Catalogue): string {
  const { type } = subjectOf(offer, catalogue);
  return catalogue.declarationOf(type)?.name ?? type;
}

function arranged(
  category: Category,
  groups: readonly Group[],
  offer: Required<Offer>,
  catalogue: Catalogue,
): Drawer {
  const headings = new Map<BlockJson, Words>();
  const inOrder = (blocks: readonly BlockJson[]): BlockJson[] => {
    const names = blocks.map((block) => nameOfOffer(block, catalogue));
    const grouped = groups.flatMap((group) => {
      const members = group.blocks.flatMap((name) => blocks.filter((_, i) => names[i] === name));
      for (const block of members) headings.set(block, group.name);
      return members;
    });
    const rest = blocks.filter((block) => !headings.has(block));
    if (category.ungroupedFirst) return [...rest, ...grouped];
    if (grouped.length > 0) for (const block of rest) headings.set(block, OTHERS);
    return [...grouped, ...rest];
  };
  return { category, blocks: inOrder(offer.blocks), more: inOrder(offer.more), headings };
}

/** Each is followed by its parts. */
function inToolboxOrder(categories: readonly Category[]): Category[] {
  const added = categories.filter(
    ({ id, parent }) => parent === undefined && !languageCategories.some((one) => one.id === id),
  );
  const weightOf = ({ weight = Number.MAX_VALUE }: Category): number => weight;
  added.sort((a, b) => weightOf(b) - weightOf(a));
  const heavy = added.filter((each) => weightOf(each) > WEIGHT_OF_LANGUAGE);
  const light = added.slice(heavy.length);
  return [
    ...[...heavy, ...languageCategories, ...light].filter(({ advanced }) => !advanced),
    ...[...languageCategories, ...added].filter(({ advanced }) => advanced),
  ].flatMap((whole) => [whole, ...categories.filter(({ parent }) => parent === whole.id)]);
}

/**
 * A beginner's drawers, the device's first, and then the advanced ones, the language's first.
 * `ownBlocks` adds what a program names itself.
 */
export function drawersOf(catalogue: Catalogue): Drawer[] {
  const { api, categories, kind, packages } = catalogue.environment;
  const offers = languageOffers(catalogue);
  const declarations = api.filter((each) => catalogue.declarationOf(blockTypeOf(each)) === each);
  const listed = (id: string, listing?: "more"): BlockJson[] =>
    declarations
      .filter(
        (each) =>
          "block" in each && each.block?.category.id === id && each.block.listing === listing,
      )
      .flatMap((each) => offersOf(each, catalogue));
  // A package may add to a drawer that is there already.
  const sources = [...languageCategories, ...[kind, ...packages].flatMap((one) => one.categories)];
  const drawers = inToolboxOrder(categories).map((category) => {
    const { id } = category;
    const groups = sources.filter((one) => one.id === id).flatMap((one) => one.groups ?? []);
    const blocks = [...(offers[id]?.blocks ?? []), ...listed(id)];
    const more = [...listed(id, "more"), ...(offers[id]?.more ?? [])];
    return arranged(category, groups, { blocks, more }, catalogue);
  });
  return withoutEmpty(drawers, ({ blocks, more }) => blocks.length + more.length > 0);
}

/** A drawer stays for the sake of its parts too. */
export function withoutEmpty(
  drawers: readonly Drawer[],
  isFilled: (drawer: Drawer) => boolean,
): Drawer[] {
  const filled = drawers.filter(isFilled).map(({ category }) => category);
  return drawers.filter(({ category: { id } }) =>
    filled.some((each) => each.id === id || each.parent === id),
  );
}

function enumValue(ENUM: string, MEMBER: string): BlockJson {
  return { type: "enum_value", fields: { ENUM, MEMBER } };
}

function shadowOfType(
  type: TypeText,
  catalogue: Catalogue,
  outline: Outline,
): BlockJson | undefined {
  const own = outline.enums.find(({ name }) => name === type);
  return own?.members.length
    ? enumValue(own.name, own.members[0])
    : plainValue(type, catalogue.api);
}

function variableBlocks(
  known: readonly Variable[],
  catalogue: Catalogue,
  outline: Outline,
): BlockJson[] {
  const changeable = known.filter(({ isConstant }) => !isConstant);
  const last = changeable.at(-1);
  const counter = changeable.findLast(
    ({ type }) => plainValue(type, catalogue.api)?.type === "number",
  );
  const inputs = last && shadows({ VALUE: shadowOfType(last.type, catalogue, outline) });
  return [
    ...(last
      ? [catalogue.fresh("variable_set", undefined, { fields: { VAR: last.name }, inputs })]
      : []),
    ...(counter
      ? [catalogue.fresh("variable_change", undefined, { fields: { VAR: counter.name } })]
      : []),
    ...known.map(({ name }) => variableBlock(name)),
  ];
}

function callBlocks(each: UserFunction, catalogue: Catalogue, outline: Outline): BlockJson[] {
  const { name, params, givesValue } = each;
  const state = { count: params.length, labels: params.map((param) => param.name) };
  const args = params.map(
    ({ type }, i) => [`ARG${i}`, shadowOfType(type, catalogue, outline)] as const,
  );
  const call = (extraState: BlockState): BlockJson =>
    catalogue.fresh("function_call", extraState, {
      fields: { NAME: name },
      inputs: shadows(Object.fromEntries(args)),
    });
  return [...(givesValue ? [call(state)] : []), call({ ...state, statement: true })];
}

function enumBlocks({ name, members }: UserEnum, catalogue: Catalogue): BlockJson[] {
  if (members.length === 0) return [];
  const values = members.map((member) => enumValue(name, member));
  return [enumValue(name, members[0]), switchBlock(catalogue, values)];
}

/** The blocks for a program's own names, by the button that makes such a name. */
export function ownBlocks(catalogue: Catalogue, outline: Outline): Record<Maker, BlockJson[]> {
  return {
    variable: variableBlocks(outline.variables, catalogue, outline),
    choices: outline.enums.flatMap((each) => enumBlocks(each, catalogue)),
    function: outline.functions.flatMap((each) => callBlocks(each, catalogue, outline)),
  };
}

export function newFunction(
  name: string,
  params: readonly Variable[],
  catalogue: Catalogue,
): BlockJson {
  const fields: Record<string, string> = { NAME: name };
  params.forEach((param, i) => {
    fields[`PARAM${i}`] = param.name;
    fields[`TYPE${i}`] = param.type;
  });
  return catalogue.fresh("function_define", { count: params.length }, { fields });
}

export function newEnum(name: string, members: readonly string[], catalogue: Catalogue): BlockJson {
  const items = members.map((NAME) =>
    catalogue.fresh("enum_member", undefined, { fields: { NAME } }),
  );
  const inputs = { MEMBERS: { block: chain(items) } };
  return catalogue.fresh("enum_define", undefined, { fields: { NAME: name }, inputs });
}
