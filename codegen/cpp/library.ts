// The C++ that a sketch carries along for what its device's own library lacks. Only what the
// program uses is written.
import type { Chip } from "../targets/chip";
import type { Helper, Helpers } from "../targets/helper";
import { HELPERS_BEGIN, HELPERS_END, languageHelpers } from "./helpers";

export class Library {
  private readonly helpers: Helpers;
  /** In the order of first use. */
  private readonly used: Set<string> = new Set();

  constructor(chip: Chip) {
    this.helpers = { ...chip.helpers, ...languageHelpers };
  }

  /** All that the helpers declare. */
  names(): string[] {
    return Object.entries(this.helpers).flatMap(([name, helper]) => [
      name,
      helper.name ?? name,
      ...(helper.declares ?? []),
    ]);
  }

  /** Every line that the helpers can have. */
  knownLines(): Set<string> {
    return new Set(Object.values(this.helpers).flatMap((helper) => helper.code?.split("\n") ?? []));
  }

  /** What to write for one of the device's names, or for a helper's. */
  use(name: string): string {
    const helper = this.helpers[name] as Helper | undefined;
    for (const needed of helper?.needs ?? []) this.use(needed);
    this.used.add(name);
    return helper?.name ?? name;
  }

  find(name: string): Helper | undefined {
    return Object.hasOwn(this.helpers, name) ? this.helpers[name] : undefined;
  }

  isUsed(name: string): boolean {
    return this.used.has(name);
  }

  /** Whether one of the device's calls is carried out by this helper. */
  restsOn(call: string, helper: string): boolean {
    return !!this.find(call)?.needs?.includes(helper);
  }

  private inUse(): Helper[] {
    return [...this.used].flatMap((name) => this.helpers[name] ?? []);
  }

  lines(): string[] {
    const code = this.inUse().flatMap((helper) =>
      helper.code ? [...helper.code.split("\n"), ""] : [],
    );
    const includes = new Set(this.inUse().flatMap((helper) => helper.include ?? []));
    const head = ["Arduino.h", ...includes].map((file) => `#include "${file}"`);
    return code.length > 0 ? [...head, "", HELPERS_BEGIN, "", ...code, HELPERS_END] : head;
  }

  setupLines(): string[] {
    return this.inUse().flatMap((helper) => helper.setup ?? []);
  }

  loopLines(): string[] {
    return this.inUse().flatMap((helper) => helper.loop ?? []);
  }
}
