import MiniSearch from "minisearch";
import type { Catalogue } from "../../catalogue/catalogue";
import type { BlockJson } from "../../catalogue/stored";
import type { Drawer, Maker } from "../../catalogue/toolbox";
import { entriesOf, type Entry, type Match, type Texts } from "./entries";
import { setTo } from "./menus";
import { swapsOf, termsOf } from "./terms";

export type { Match };

const MOST_MATCHES = 20;
/** A longer query is a paste, and would only keep the page busy. */
const LONGEST_QUERY = 120;
/** Below this share of the best score a match is noise. It is higher beside a phrase that fits whole. */
const LEAST_SHARE = { alone: 0.12, beside: 0.3 } as const;

const BOOSTS: Readonly<Record<keyof Texts, number>> = {
  wording: 3,
  phrases: 2,
  chosen: 2,
  code: 1.5,
  choices: 1.2,
  english: 0.6,
  place: 0.8,
  help: 0.4,
};

/** Without the numbers that a child would fill in. */
function gistOf(terms: readonly string[]): string {
  return terms.filter((term) => !/^\d+$/.test(term)).join(" ");
}

/** Finds the blocks of one toolbox, in the reader's language, the best match first. */
export class BlockSearch {
  private readonly entries: readonly Entry[];
  /** Of each entry: the queries that mean just it. */
  private readonly exactly: readonly ReadonlySet<string>[];
  private readonly index: MiniSearch;
  /** Every term that occurs. */
  private readonly vocabulary: ReadonlySet<string>;

  constructor(
    private readonly catalogue: Catalogue,
    drawers: readonly Drawer[],
    own: Readonly<Record<Maker, readonly BlockJson[]>>,
  ) {
    const entries = (this.entries = entriesOf(catalogue, drawers, own));
    this.exactly = entries.map(({ texts: { wording = "", chosen = "", phrases = "" } }) => {
      const queries = [wording.trim() || chosen.split(",")[0], ...phrases.split(",")];
      return new Set(queries.map((text) => gistOf(termsOf(text))).filter(Boolean));
    });
    const vocabulary = (this.vocabulary = new Set<string>());
    this.index = new MiniSearch({
      fields: Object.keys(BOOSTS),
      // A word counts once, however many of a block's phrases have it.
      tokenize: (text): string[] => [...new Set(termsOf(text))],
      processTerm: (term): string => {
        vocabulary.add(term);
        return term;
      },
      searchOptions: {
        boost: BOOSTS,
        boostDocument: (id: number): number => entries[id].weight,
        tokenize: (terms): string[] => terms.split(" "),
        processTerm: (term): string => term,
      },
    });
    this.index.addAll(entries.map(({ texts }, id) => ({ id, ...texts })));
  }

  find(query: string): Match[] {
    const terms = termsOf(query.slice(0, LONGEST_QUERY)).flatMap((term) => this.meant(term) ?? []);
    if (terms.length === 0) return [];
    const gist = gistOf(terms);
    const results = this.index.search(terms.join(" "), {
      prefix: (term, i): boolean =>
        !this.vocabulary.has(term) || (i === terms.length - 1 && term.length > 3),
    });
    const exact = this.entries
      .filter((_, id) => this.exactly[id].has(gist))
      .sort((a, b) => b.weight - a.weight);
    const share = exact.length > 0 && gist.includes(" ") ? LEAST_SHARE.beside : LEAST_SHARE.alone;
    const likely = results.filter(({ score }) => score >= results[0].score * share);
    const matches = [...exact, ...likely.map(({ id }) => this.entries[id as number])]
      .slice(0, MOST_MATCHES + exact.length)
      .map(({ match }) =>
        "block" in match ? { ...match, block: setTo(terms, match.block, this.catalogue) } : match,
      );
    const distinct = new Map(matches.map((match) => [JSON.stringify(match), match]));
    return [...distinct.values()].slice(0, MOST_MATCHES);
  }

  /** The term itself, if a known one is or begins so. Else the one that it is a slip or a part of. */
  private meant(term: string): string | undefined {
    if (this.vocabulary.has(term)) return term;
    if (!/^\p{L}/u.test(term)) return undefined;
    const known = [...this.vocabulary];
    if (known.some((each) => each.startsWith(term))) return term;
    const swapped = swapsOf(term).find((each) => this.vocabulary.has(each));
    if (swapped || term.length < 3) return swapped;
    return (
      this.nearest(term, 1) ??
      (term.length > 4 ? known.find((each) => each.includes(term)) : undefined) ??
      (term.length > 5 ? this.nearest(term, 2) : undefined)
    );
  }

  /** Of the terms that so many edits lead to, the likeliest. A slip seldom hits the first letter. */
  private nearest(term: string, edits: number): string | undefined {
    const terms = this.index.search(term, { fuzzy: edits }).flatMap((result) => result.terms);
    return (
      terms.find((each) => each[0] === term[0]) ??
      (term.length > 4 && edits === 1 ? terms[0] : undefined)
    );
  }
}
