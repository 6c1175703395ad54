// The macros that a board's compiler and core define, as far as one file has included them.
import { cores } from "../devices/cores";
import type { Chip } from "../targets/chip";
import type { MacroTable } from "../targets/core-macros";
import { readMacro, type Macro, type Predefined } from "./macros";
import { refuseWith, unknownValue } from "./file-refusals";
import { tokenise, type Token } from "./tokens";

/** The headers whose useful parts the bench has. */
const HEADERS =
  /^(Arduino(Types)?|blinklib|Serial|gamestat|FastLED|math|std(int|bool|lib|def|io)|inttypes|limits|string|(avr\/)?pgmspace)\.h$/i;

const UNLISTED: MacroTable = {
  "C++ C": "__FILE__ __LINE__ __DATE__ __TIME__ __TIMESTAMP__ __COUNTER__ __has_include()",
  "FastLED.h": `FASTLED_VERSION=3006000 EVERY_N_MILLISECONDS() EVERY_N_MILLIS() EVERY_N_SECONDS()`,
};

/** binary.h's names, such as `B0101`. */
const BINARY = /^B[01]{1,8}$/;

interface Entry {
  readonly headers: readonly string[];
  readonly value?: string;
  readonly hasParams: boolean;
}

interface Known {
  readonly entries: ReadonlyMap<string, readonly Entry[]>;
  readonly standIns: ReadonlyMap<string, Macro>;
}

const known = new Map<string, Known>();

function knownOn({ id }: Chip): Known {
  if (known.has(id)) return known.get(id)!;
  const { tables, standIns } = cores[id];
  const entries = new Map<string, Entry[]>();
  for (const [key, list] of [...tables, UNLISTED].flatMap((table) => Object.entries(table))) {
    const headers = key.toLowerCase().split(" ");
    for (const [, name, params, value] of list.matchAll(/(\w+)(\(\))?(?:=(\S*))?/g))
      entries.set(name, [...(entries.get(name) ?? []), { headers, value, hasParams: !!params }]);
  }
  const lines = standIns.split("\n").map((line) => tokenise(line));
  known.set(id, { entries, standIns: new Map(lines.map((line) => readMacro(line, line[0]))) });
  return known.get(id)!;
}

export function isCoreHeader(name: string): boolean {
  return HEADERS.test(name);
}

export class Core implements Predefined {
  private readonly known: Known;
  private readonly included: Set<string>;

  constructor(
    private readonly chip: Chip,
    language: "c" | "c++",
    /** The names that the translation knows itself, and that stay in the code. */
    private readonly ownNames: ReadonlySet<string>,
  ) {
    this.known = knownOn(chip);
    this.included = new Set([language]);
  }

  include(header: string): void {
    this.included.add(header.toLowerCase());
    if (/^FastLED/i.test(header)) this.include("Arduino.h");
  }

  private entry(name: string): Entry | undefined {
    if (BINARY.test(name) && cores[this.chip.id].hasBinaryNames && this.included.has("arduino.h"))
      return { headers: [], value: `0b${name.slice(1)}`, hasParams: false };
    const isIncluded = (header: string): boolean => this.included.has(header);
    return this.known.entries.get(name)?.find(({ headers }) => headers.some(isIncluded));
  }

  has(name: string): boolean {
    return this.entry(name) !== undefined;
  }

  inCode({ text }: Token): Macro | undefined {
    if (this.ownNames.has(text) || BINARY.test(text)) return undefined;
    const value = this.entry(text)?.value;
    return (
      this.known.standIns.get(text) ?? (value === undefined ? undefined : { body: tokenise(value) })
    );
  }

  inCondition(name: Token, isCalled: boolean): Macro | undefined {
    const entry = this.entry(name.text);
    if (!entry || (entry.hasParams && !isCalled)) return undefined;
    if (entry.value !== undefined) return { body: tokenise(entry.value) };
    const standIn = entry.hasParams ? this.known.standIns.get(name.text) : undefined;
    return standIn ?? refuseWith(name, unknownValue(name.text));
  }
}
