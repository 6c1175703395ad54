// Runs programs that use the library's extensions.
import { offeredExtensions } from "../../scripts/library/offered";
import { benchFor } from "./bench";

/** What a program that uses it, or its stored blocks, can name: also of what it brings along. */
export function libraryNames(key: string) {
  const { packages } = offeredExtensions().find((each) => each.key === key)!;
  return packages
    .flatMap(({ api }) => api)
    .flatMap((each) => {
      if (each.kind === "enum")
        return each.members.map(({ name, value }) => `${each.name}.${name}=${value}`);
      const params = "params" in each ? each.params : undefined;
      return params ? `${each.name}(${params.map(({ name }) => name)})` : each.name;
    });
}

/** One board for each source, named "1", "2"… */
export function runWith(
  uses: string[],
  sources: string | string[],
  options: { for?: number; inputs?: string[]; device?: string } = {},
) {
  const device = options.device ?? "microbit";
  const programs = [sources].flat().map((source, i) => ({ id: `${i + 1}`, device, source, uses }));
  const devices = programs.map(({ id }) => ({ id, program: id }));
  const bench = benchFor({ programs, devices }, options);
  bench.runUntil(options.for ?? 1000);
  return bench;
}
