// The blocks that derive from a device's declarations.
import type { Category, Declaration, EnumDeclaration } from "../../runtime/api/declaration";
import type { OpenEnum, Param, ValueDeclaration } from "../../runtime/api/declaration";
import { loops } from "../../runtime/language/categories";
import { verbatim, words, type Words } from "../../runtime/words";
import { argumentCounts, argumentsOf, blockTypeOf, isCallable, isMember } from "./api";
import { changerTypeOf, lastPartOf, ownerOf, setterTypeOf } from "./api";
import type { Api, Argument, Callable } from "./api";
import { code } from "./flow-blocks";
import type { Gap } from "./fit-wording";
import { phrase, reporter, statement, type Definition, type Layout, type Part } from "./layout";
import { FOLD_BUTTON, type Button, type Field, type Parts } from "./layout";
import { parameterLabel } from "./parameter-labels";
import { body, declares, growing, numberInput, plus, toggle, value } from "./parts";
import { objectShadow, shadowFor } from "./starters";
import type { BlockState } from "./stored";

type Value = ValueDeclaration<never>;

/** The parameters of its handler that a block shows. */
function handlerParams(param: Param, state: BlockState): readonly Param[] {
  return (param.handler ?? []).slice(0, state.params);
}

function categoryOf(declaration: Callable | Value, api: Api): Category {
  const { block, name } = declaration;
  if (block?.colour) return { ...block.category, colour: block.colour };
  return block?.category ?? api.categoryNear(name) ?? code;
}

/** A declaration without wording is shown by its name. */
function wordingOf(declaration: Callable | Value): Words {
  if (declaration.block) return declaration.block.text;
  const { kind, name } = declaration;
  if (kind === "constructor") return phrase(words("new"), name);
  return phrase(isMember(declaration) ? `{this} ${lastPartOf(name)}` : name);
}

function objectPart(declaration: Callable | Value, api: Api): Record<string, Part> {
  if (!isMember(declaration)) return {};
  const [type, starter] = [ownerOf(declaration.name), declaration.block?.object];
  const shadow = starter
    ? shadowFor({ name: "this", type, starter }, api)
    : objectShadow(type, api);
  return { this: value(type, shadow) };
}

function growingParts(callable: Callable, state: BlockState, count: number): Parts {
  const { least, usual, worded, most } = argumentCounts(callable);
  const { usual: fixed, growsAtOnce } = callable.block ?? {};
  const { FEWER, MORE } = growing(state, count, fixed === undefined ? least : usual, most);
  if (!growsAtOnce) return { FEWER, MORE };
  const to = (button: Part | undefined, count: number): Button | undefined =>
    button && { ...(button as Button), state: { ...state, count } };
  return {
    FEWER: count <= worded ? to(FEWER, usual) : FEWER,
    MORE: count < worded ? to(MORE, worded) : MORE,
  };
}

function gapsOf(callable: Callable, args: readonly Argument[], state: BlockState): Gap[] {
  const mouth = args.find(({ isBody }) => isBody);
  const inputs = args.filter(({ isBody }) => !isBody).map(({ input }) => input);
  const told = mouth ? handlerParams(mouth.param, state) : [];
  return [
    ...(isMember(callable) ? [{ part: "this" }] : []),
    ...inputs.map((part) => ({ part, label: parameterLabel(part) })),
    ...told.map(({ name }, i) => ({
      part: `PARAM${i}`,
      ...(!inputs.includes(name) && { writtenAs: name }),
    })),
  ];
}

function handlerParts(param: Param, state: BlockState): Record<string, Part> {
  const shown = handlerParams(param, state);
  const parts: Record<string, Part> = { DO: body() };
  shown.forEach(({ name }, i) => (parts[`PARAM${i}`] = declares("variable", name)));
  if (shown.length < param.handler!.length) {
    const label = words("show what it is told");
    parts.MORE_PARAMS = plus(label, { ...state, params: shown.length + 1 });
  }
  return parts;
}

function callLayout(callable: Callable, state: BlockState, api: Api): Layout {
  const args = argumentsOf(callable, state);
  const parts = { ...objectPart(callable, api), ...growingParts(callable, state, args.length) };
  for (const { input, param, isBody } of args) {
    const own = isBody
      ? handlerParts(param, state)
      : { [input]: value(param.type, shadowFor(param, api)) };
    Object.assign(parts, own);
  }
  const gives = callable.kind === "constructor" ? callable.name : (callable.returns ?? "void");
  const plain = gives === "void" ? "statement" : "value";
  return {
    shape: callable.block?.event && !state.passed ? "hat" : plain,
    gives,
    category: categoryOf(callable, api),
    help: callable.help,
    text: wordingOf(callable),
    gaps: gapsOf(callable, args, state),
    parts,
  };
}

/** A call that is shown as a drawing has its words and inputs behind a plus. */
function withDrawing(layout: Layout, { control }: Callable, state: BlockState): Layout {
  if (control?.kind !== "sweep") return layout;
  return {
    ...layout,
    text: phrase(`{DRAWING} {${FOLD_BUTTON}}`, layout.text),
    gaps: [{ part: "DRAWING" }, { part: FOLD_BUTTON }, ...layout.gaps!],
    parts: {
      DRAWING: { part: "field", kind: "drawing", initial: "", control },
      [FOLD_BUTTON]: toggle(state, words("show its numbers"), words("hide its numbers")),
      ...layout.parts,
    },
    isFolded: !state.extra,
  };
}

/** The declarations whose blocks can take the place of this one's, and the menu that picks one. */
function menuOfPeers(declaration: Value, api: Api, mustWrite: boolean = false): Field {
  const { name, type, control } = declaration;
  const isPeer = (each: Declaration): each is Value => {
    const other = each.control;
    if (control?.kind === "instance" && other?.kind === "instance")
      return other.families.some((family) => control.families.includes(family));
    if (control?.kind !== "combined" || other?.kind !== "combined") return other === control;
    const isAlike = ownerOf(each.name) === ownerOf(name) && (each as Value).type === type;
    return isAlike && (other.isWritable || !mustWrite);
  };
  const choices = api.declarations
    .filter(isPeer)
    .map((each) => ({ value: each.name, label: wordingOf(each), hidden: each.hidden }));
  return { part: "field", kind: "choice", initial: name, choices, control, ofDeclarations: true };
}

function getterLayout(declaration: Value, api: Api, mustWrite?: boolean): Layout {
  const { type, help, control } = declaration;
  const [category, parts] = [categoryOf(declaration, api), objectPart(declaration, api)];
  if (!control) return reporter(category, type, wordingOf(declaration), help, parts);
  const WHICH = menuOfPeers(declaration, api, mustWrite);
  return reporter(category, type, phrase(parts.this && "{this}", "{WHICH}"), help, {
    ...parts,
    WHICH,
  });
}

function setterLayout(declaration: Value, api: Api): Layout {
  const { category, text, help, parts } = getterLayout(declaration, api, true);
  const { name, type } = declaration;
  const wording = phrase(words("set"), text, words("to {VALUE}"));
  const VALUE = value(type, shadowFor({ name, type }, api));
  return statement(category, wording, help, { ...parts, VALUE });
}

function changerLayout(declaration: Value, api: Api): Layout {
  const { category, help, parts } = getterLayout(declaration, api, true);
  const wording = words("change {this} {WHICH} by {VALUE}");
  return statement(category, wording, help, { ...parts, VALUE: numberInput(1) });
}

function valueDefinitions(declaration: Value, api: Api): [string, Definition][] {
  const { name, type, control, set } = declaration;
  const isWritable = control?.kind === "combined" && control.isWritable;
  const all: [string, Definition][] = [
    [blockTypeOf(declaration), (): Layout => getterLayout(declaration, api)],
  ];
  if (set ?? isWritable)
    all.push([setterTypeOf(name), (): Layout => setterLayout(declaration, api)]);
  if (isWritable && type === "number")
    all.push([changerTypeOf(name), (): Layout => changerLayout(declaration, api)]);
  return all;
}

export function openMemberLayout({ name, members }: OpenEnum, api: Api): Layout {
  const user = api.declarations
    .filter(isCallable)
    .find(({ params }) => params?.some(({ openEnum }) => openEnum?.name === name))!;
  const help = words("Pick a name, or type a new one.");
  return reporter(categoryOf(user, api), "number", phrase("{MEMBER}"), help, {
    MEMBER: { part: "field", kind: "member", initial: members[0], offered: members },
  });
}

function enumLayout({ name, help, members, control }: EnumDeclaration, api: Api): Layout {
  const user = api.declarations
    .filter(isCallable)
    .find(
      ({ block, params }) =>
        block &&
        params?.some(({ type, starter }) => type === name || starter?.startsWith(`${name}.`)),
    );
  const choices = members
    .filter(({ refusal }) => !refusal)
    .map(({ name, label, picture, value, hidden }) => ({
      value: name,
      label: label ?? verbatim(name),
      picture,
      number: value,
      hidden,
    }));
  return reporter(user?.block?.category ?? code, name, phrase("{MEMBER}"), help, {
    MEMBER: { part: "field", kind: "choice", initial: choices[0].value, choices, control },
  });
}

export function entryLayout(wording: Words, category: Category = loops): Layout {
  const help = words("The device runs this by itself.");
  return { shape: "hat", category, help, text: phrase(wording, "{DO}"), parts: { DO: body() } };
}

/** The blocks of one declaration, by type. */
export function definitionsOf(declaration: Declaration, api: Api): [string, Definition][] {
  const type = blockTypeOf(declaration);
  if (isCallable(declaration))
    return [
      [
        type,
        (state): Layout => withDrawing(callLayout(declaration, state, api), declaration, state),
      ],
    ];
  switch (declaration.kind) {
    case "constant":
    case "property":
      return valueDefinitions(declaration, api);
    case "enum":
      return declaration.members.length > 0
        ? [[type, (): Layout => enumLayout(declaration, api)]]
        : [];
    default:
      return [];
  }
}
