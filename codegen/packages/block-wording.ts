// MakeCode's wording of a block as ours, whose gaps are `{name}`.
import { PHRASE_END } from "../../blocks/catalogue/fit-wording";
import { oneLine, shortened } from "./texts";

/** An escaped sign, a break, or `$name` or `%name` with perhaps its filling and its variable. */
const TOKEN = /\\(?:\\*(?=%))?(.)|(\|+)|([$%])(\w+)(?:=(\w*))?(?:\((\w+)\))?/g;
/** Bold and italic, a style by name, and a picture. Our blocks show only the words. */
const STYLE =
  /(?<![\w*])(\*{1,3}|_{1,3})(?=\S)([^*_]+)\1(?![\w*])|\[([^[\]]*)\]\([\w-]+\)|`[^`]*`/g;
const LONGEST_LABEL = 100;

export interface Gap {
  readonly name: string;
  readonly isByName: boolean;
  /** The id of the block that fills it. */
  readonly shadow?: string;
  readonly variable?: string;
  /** It stands after `||`. */
  readonly isFolded: boolean;
}

/** What a gap can stand for: the object, a parameter, or what a handler is told. */
export interface Slot {
  /** As the code has it. */
  readonly name: string;
  /** As our wording has it. */
  readonly part: string;
  readonly isOptional?: boolean;
}

/** Where rows start: where the block is too wide, at each `|`, or with each value. */
export type Rows = "wrapped" | "segments" | "values";

type Token = { readonly text: string } | { readonly bars: number } | Gap;

const isGap = (token: Token): token is Gap => "name" in token;

function tokensOf(source: string): Token[] {
  const tokens: Token[] = [];
  let [text, end, isFolded] = ["", 0, false];
  for (const match of source.matchAll(TOKEN)) {
    const [whole, escaped, bars, sign, name, shadow, variable] = match;
    text += unstyled(source.slice(end, match.index)) + (escaped ?? "");
    end = match.index + whole.length;
    if (escaped) continue;
    isFolded ||= bars?.length > 1;
    const gap = { name, isByName: sign === "$", shadow: shadow || undefined, variable, isFolded };
    tokens.push({ text }, bars ? { bars: bars.length } : gap);
    text = "";
  }
  return [...tokens, { text: text + unstyled(source.slice(end)) }];
}

function unstyled(text: string): string {
  return text.replace(STYLE, "$2$3");
}

/** Braces would be gaps. */
function labelOf(text: string): string {
  return shortened(oneLine(text), LONGEST_LABEL).replaceAll("{", "(").replaceAll("}", ")");
}

/** `$name` means that slot. Any other gap means the next one that is left, whatever it is called. */
function bound(gaps: readonly Gap[], slots: readonly Slot[]): Map<Gap, Slot> {
  const bindings = new Map<Gap, Slot>();
  const left = [...slots];
  const byPlace = gaps.filter((gap) => {
    if (!gap.isByName || !slots.some(({ name }) => name === gap.name)) return true;
    const index = left.findIndex(({ name }) => name === gap.name);
    if (index >= 0) bindings.set(gap, left.splice(index, 1)[0]);
    return false;
  });
  const lacksObject = left[0]?.name === "this" && byPlace.length < left.length;
  if (lacksObject && byPlace[0]?.name === left[1]?.name) left.shift();
  byPlace.slice(0, left.length).forEach((gap, i) => bindings.set(gap, left[i]));
  return bindings;
}

export class Wording {
  private readonly tokens: readonly Token[];
  private readonly bindings: ReadonlyMap<Gap, Slot>;

  /** A translation that has all the names of its `original` may have them in any order. */
  constructor(
    written: string,
    private readonly slots: readonly Slot[],
    original?: Wording,
  ) {
    this.tokens = tokensOf(written);
    const gaps = this.tokens.filter(isGap);
    this.bindings = original?.namesakesAmong(gaps) ?? bound(gaps, slots);
  }

  gapFor(part: string): Gap | undefined {
    return [...this.bindings].find(([, slot]) => slot.part === part)?.[0];
  }

  /** In another language. Nothing, if that has lost a gap. */
  translated(written: string, rows: Rows): string | undefined {
    const other = new Wording(written, this.slots, this);
    const isWhole = [...this.bindings.values()].every(({ part }) => other.gapFor(part));
    return isWhole && written.trim() ? other.text(rows) : undefined;
  }

  text(rows: Rows): string {
    const tokens = this.tokens.filter((token) => !isGap(token) || this.bindings.has(token));
    const lacksObject = this.slots[0]?.part === "this" && !this.gapFor("this");
    const pieces = lacksObject ? ["{this}"] : [];
    const barsBetweenGaps = tokens
      .slice(tokens.findIndex(isGap), tokens.findLastIndex(isGap))
      .some((token) => "bars" in token && token.bars === 1);
    let last: Gap | undefined;
    let [hasWords, rowHasGap] = [false, false];
    tokens.forEach((token, i) => {
      const next = tokens.slice(i + 1).find(isGap);
      const endsRow = isGap(token) ? rows === "values" && !barsBetweenGaps : rows !== "wrapped";
      if ("text" in token) {
        const label = labelOf(token.text);
        pieces.push(label);
        hasWords ||= label !== "";
        return;
      }
      if (isGap(token)) {
        pieces.push(`{${this.bindings.get(token)!.part}}`);
        [last, hasWords, rowHasGap] = [token, false, true];
      } else if (hasWords && (this.mayGo(last) || (this.mayGo(next) && (last || token.bars > 1)))) {
        pieces.push(`{${PHRASE_END}}`);
        hasWords = false;
      }
      if (!endsRow || !rowHasGap || !next) return;
      pieces.push("\n");
      rowHasGap = false;
    });
    if (hasWords && this.mayGo(last)) pieces.push(`{${PHRASE_END}}`);
    return pieces.filter(Boolean).join(" ");
  }

  private mayGo(gap: Gap | undefined): boolean {
    return !!gap && !!this.bindings.get(gap)!.isOptional;
  }

  private namesakesAmong(gaps: readonly Gap[]): Map<Gap, Slot> | undefined {
    const bindings = new Map<Gap, Slot>();
    for (const [{ name }, slot] of this.bindings) {
      const namesake = gaps.find((each) => each.name === name && !bindings.has(each));
      if (!namesake) return undefined;
      bindings.set(namesake, slot);
    }
    return bindings;
  }
}
