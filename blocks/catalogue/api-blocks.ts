// The blocks that derive from a device's declarations.
import type { Category, Declaration, EnumDeclaration } from "../../runtime/api/declaration";
import type { Param, ValueDeclaration } from "../../runtime/api/declaration";
import { loops } from "../../runtime/language/categories";
import { verbatim, words, type Words } from "../../runtime/words";
import { argumentCounts, argumentsOf, blockTypeOf, isCallable, isMember } from "./api";
import { lastPartOf, ownerOf, setterTypeOf, type Api, type Argument, type Callable } from "./api";
import { code } from "./flow-blocks";
import type { Gap } from "./fit-wording";
import { phrase, reporter, statement, type Definition, type Layout, type Part } from "./layout";
import { FOLD_BUTTON } from "./layout";
import { parameterLabel } from "./parameter-labels";
import { body, declares, growing, plus, toggle, value } from "./parts";
import { objectShadow, shadowFor } from "./starters";
import type { BlockState } from "./stored";

type Value = ValueDeclaration<never>;

/** The parameters of its handler that a block shows. */
function handlerParams(param: Param, state: BlockState): readonly Param[] {
  return (param.handler ?? []).slice(0, state.params);
}

function categoryOf(declaration: Callable | Value, api: Api): Category {
  return declaration.block?.category ?? api.categoryNear(declaration.name) ?? code;
}

/** A declaration without wording is shown by its name. */
function wordingOf(declaration: Callable | Value): Words {
  if (declaration.block) return declaration.block.text;
  const { kind, name } = declaration;
  if (kind === "constructor") return phrase(words("new"), name);
  return phrase(isMember(declaration) ? `{this} ${lastPartOf(name)}` : name);
}

function objectPart(declaration: Declaration, api: Api): Record<string, Part> {
  if (!isMember(declaration)) return {};
  const owner = ownerOf(declaration.name);
  return { this: value(owner, objectShadow(owner, api)) };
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
  const { least, most } = argumentCounts(callable);
  const parts = { ...objectPart(callable, api), ...growing(state, args.length, least, most) };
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

/** A constant that can be changed for any other with the same control. */
function constantChoiceLayout(declaration: Value, api: Api): Layout {
  const { name, type, help, control } = declaration;
  const choices = api.declarations
    .filter((each): each is Value => each.control === control)
    .map((each) => ({ value: each.name, label: wordingOf(each) }));
  return reporter(categoryOf(declaration, api), type, phrase("{WHICH}"), help, {
    WHICH: { part: "field", kind: "choice", initial: name, choices, control, ofConstants: true },
  });
}

function getterLayout(declaration: Value, api: Api): Layout {
  if (declaration.control) return constantChoiceLayout(declaration, api);
  const { type, help } = declaration;
  const parts = objectPart(declaration, api);
  return reporter(categoryOf(declaration, api), type, wordingOf(declaration), help, parts);
}

function setterLayout(declaration: Value, api: Api): Layout {
  const { category, text, help, parts } = getterLayout(declaration, api);
  const { name, type } = declaration;
  const wording = phrase(words("set"), text, words("to {VALUE}"));
  const VALUE = value(type, shadowFor({ name, type }, api));
  return statement(category, wording, help, { ...parts, VALUE });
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
    .map(({ name, label, picture, value }) => ({
      value: name,
      label: label ?? verbatim(name),
      picture,
      number: value,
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
    case "property": {
      const getter: [string, Definition] = [type, (): Layout => getterLayout(declaration, api)];
      if (!declaration.set) return [getter];
      return [
        getter,
        [setterTypeOf(declaration.name), (): Layout => setterLayout(declaration, api)],
      ];
    }
    case "enum":
      return declaration.members.length > 0
        ? [[type, (): Layout => enumLayout(declaration, api)]]
        : [];
    default:
      return [];
  }
}
