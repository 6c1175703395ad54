/** `$name` or `%name`, perhaps with the block that fills it. Or `\%`, which is a percent sign. */
const GAP = /\\+%|([$%])(\w+)(?:=\w+)?/g;

/**
 * MakeCode's wording as ours, whose gaps are `{name}`. `$name` means that parameter. `%name`
 * means the next one that no `$` has taken, whatever it is called.
 */
export function wordingFrom(written: string, params: readonly string[]): string {
  const gaps = [...written.matchAll(GAP)];
  const left = params.filter(
    (param) => !gaps.some(([, sign, name]) => sign === "$" && name === param),
  );
  return written
    .replaceAll("{", "(")
    .replaceAll("}", ")")
    .replace(GAP, (_gap, sign: string | undefined, name: string) => {
      if (!sign) return "%";
      return `{${sign === "%" ? (left.shift() ?? name) : name}}`;
    })
    .replace(/[|\s]+/g, " ")
    .trim();
}
