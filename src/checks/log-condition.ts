// What an expectation asks of a data log: how many of its rows have a column, or a value in it.
import * as z from "zod/mini";
import type { Bench } from "../../runtime/kernel/bench";
import { dataLogOf } from "../../runtime/kernel/data-log";
import { words, type Words } from "../../runtime/words";
import { nameOn, type Condition, type Probe } from "./condition";
import { countIn, isWithin, rangeText } from "./ranges";

const amount = z
  .union([z.number(), z.tuple([z.number(), z.number()])])
  .check(z.refine((value) => countIn(value) !== undefined));

export const logPatternSchema = z
  .strictObject({
    column: z.optional(z.string()),
    value: z.optional(z.union([z.string(), amount])),
    rows: z.optional(amount),
  })
  .check(z.refine(({ column, value }) => column !== undefined || value === undefined));

export type LogPattern = z.infer<typeof logPatternSchema>;

function rowsWith({ column, value }: LogPattern): Words {
  if (column === undefined) return words("rows");
  if (value === undefined) return words("rows with a value for “{column}”", { column });
  const wanted = typeof value === "string" ? value : rangeText(countIn(value)!);
  return words("rows in which “{column}” is {wanted}", { column, wanted });
}

export function describeLogged(pattern: LogPattern, id: string): Words {
  const [rows, count] = [rowsWith(pattern), countIn(pattern.rows)];
  return count
    ? words("in the log of device {id}, the number of {rows} is {count}", {
        id,
        rows,
        count: rangeText(count),
      })
    : words("the log of device {id} has {rows}", { id, rows });
}

function fits(cell: string | undefined, { value }: LogPattern): boolean {
  if (!cell || value === undefined) return !!cell;
  return typeof value === "string" ? cell === value : isWithin(countIn(value)!, Number(cell));
}

/** `others` are the column's names in other languages. */
export function logCondition(
  bench: Bench,
  id: string,
  pattern: LogPattern,
  others: readonly string[],
): Condition {
  const names = [pattern.column, ...others];
  const wanted = countIn(pattern.rows) ?? [1, Infinity];
  let [deletions, read, found] = [0, 0, 0];
  const probe: Probe = () => {
    const log = dataLogOf(bench.devices.get(id));
    if (log && log.summary().deletions !== deletions)
      [deletions, read, found] = [log.summary().deletions, 0, 0];
    const { columns = [], rows = [] } = log?.pageFrom(read) ?? {};
    const column = columns.findIndex((name) => names.includes(name));
    read += rows.length;
    found += rows.filter(
      (row) => pattern.column === undefined || fits(row[column], pattern),
    ).length;
    if (isWithin(wanted, found)) return undefined;
    const count = found;
    const say = (): Words => describeLogged({ ...pattern, rows: count }, nameOn(bench, id));
    return { devices: [id], say };
  };
  return { probe, met: () => describeLogged(pattern, nameOn(bench, id)) };
}
