import type { Json } from "../../runtime/json";
import type { LogSummary } from "../../runtime/kernel/data-log";

/** Absent until the device's program has used its data logger. */
export function logSummaryIn(view: Json | undefined): LogSummary | undefined {
  return (view as { readonly log?: LogSummary } | null | undefined)?.log;
}
