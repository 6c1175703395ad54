// All that can be found in a toolbox, each with the texts that find it.
import { functions, variables } from "../../../runtime/language/categories";
import type { Words } from "../../../runtime/words";
import { say } from "../../../speech/reader";
import { inEnglish } from "../../../speech/speaker";
import type { Catalogue } from "../../catalogue/catalogue";
import { itemsOf } from "../../catalogue/layout";
import type { BlockJson } from "../../catalogue/stored";
import { nameOfOffer, subjectOf, type Drawer, type Maker } from "../../catalogue/toolbox";
import { menusOf } from "./menus";
import { readyMades } from "./ready-made";
import { makerWords, searchWords } from "./search-words";
import { spaced } from "./terms";

export type Match =
  { readonly block: BlockJson; readonly note?: Words } | { readonly maker: Maker };

export interface Texts {
  /** What stands on the block. */
  readonly wording: string;
  /** Its search words, with commas between the phrases. */
  readonly phrases: string;
  /** What its menus are set to, and what else they have. */
  readonly chosen: string;
  readonly choices: string;
  /** Its name in code, which is mostly MakeCode's wording. */
  readonly code: string;
  /** For a reader of another language who has it from a tutorial. */
  readonly english: string;
  /** Its drawer and heading. */
  readonly place: string;
  readonly help: string;
}

export interface Entry {
  readonly match: Match;
  readonly texts: Partial<Texts>;
  /** How likely a beginner is to mean it. */
  readonly weight: number;
}

const WEIGHTS = { advanced: 0.6, folded: 0.6, readyMade: 0.5 } as const;
const MAKERS_IN: Readonly<Record<string, readonly Maker[] | undefined>> = {
  [variables.id]: ["variable", "choices"],
  [functions.id]: ["function"],
};

type Say = (text: Words) => string;

function wordingOf(block: BlockJson, catalogue: Catalogue, speak: Say): string {
  const items = itemsOf(catalogue.layoutOf(block.type, block.extraState), speak);
  const pieces = items.map((item) => {
    if (item.part === "label") return item.text;
    if (item.part === "field" && item.kind === "uses") return spaced(block.fields![item.name]);
    const inner = item.part === "value" && block.inputs?.[item.name]?.block;
    return inner ? wordingOf(inner, catalogue, speak) : "";
  });
  return pieces.join(" ");
}

/** What the search words call an offer: its name, and that with its operator. */
export function searchNamesOf(offer: BlockJson, catalogue: Catalogue): string[] {
  const name = nameOfOffer(offer, catalogue);
  return [name, name + (offer.fields?.OP ?? "")];
}

function textsOf(offer: BlockJson, catalogue: Catalogue): Omit<Texts, "place"> {
  const subject = subjectOf(offer, catalogue);
  const worded = offer.type === "variable_set" ? subject : offer;
  const names = searchNamesOf(offer, catalogue);
  const phrases = searchWords
    .filter(([blocks]) => blocks.split(" ").some((name) => names.includes(name)))
    .map(([, text]) => text);
  const options = menusOf(offer, catalogue).flatMap(({ fields, name, choices }) =>
    choices.map(({ value, label }) => ({ text: say(label), isChosen: value === fields[name] })),
  );
  const optionsThat = (areChosen: boolean): string =>
    options.flatMap(({ text, isChosen }) => (isChosen === areChosen ? text : [])).join(", ");
  const textsIn = (speak: Say): string[] => [
    wordingOf(worded, catalogue, speak),
    phrases.map(speak).join(", "),
  ];
  const [own, english] = [textsIn(say), textsIn(inEnglish)];
  return {
    wording: own[0],
    phrases: own[1],
    chosen: optionsThat(true),
    choices: optionsThat(false),
    code: spaced(names[0]),
    english: english.filter((text, i) => text !== own[i]).join(", "),
    help: say(catalogue.layoutOf(subject.type, subject.extraState).help),
  };
}

/** In the toolbox's order. */
export function entriesOf(
  catalogue: Catalogue,
  drawers: readonly Drawer[],
  own: Readonly<Record<Maker, readonly BlockJson[]>>,
): Entry[] {
  const inDrawers = drawers.flatMap(({ category, blocks, more, headings }) => {
    const weight = category.advanced ? WEIGHTS.advanced : 1;
    const entryFor = (block: BlockJson): Entry => {
      const place = [category.name, headings.get(block) ?? []].flat().map((name) => say(name));
      const texts = { ...textsOf(block, catalogue), place: place.join(" ") };
      return {
        match: { block },
        texts,
        weight: weight * (more.includes(block) ? WEIGHTS.folded : 1),
      };
    };
    const made = (MAKERS_IN[category.id] ?? []).flatMap((maker): Entry[] => [
      ...own[maker].map((block) => ({ ...entryFor(block), weight: 1 })),
      { match: { maker }, texts: { phrases: say(makerWords[maker]) }, weight },
    ]);
    return [...made, ...[...blocks, ...more].map(entryFor)];
  });
  const offered = drawers.flatMap(({ blocks, more }) => [...blocks, ...more]);
  const ready = readyMades(catalogue, new Set(offered.map(({ type }) => type))).map(
    ({ phrases, ...match }) => ({
      match,
      texts: { phrases: say(phrases), english: inEnglish(phrases) },
      weight: WEIGHTS.readyMade,
    }),
  );
  return [...inDrawers, ...ready];
}
