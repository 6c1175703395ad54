import { html, type TemplateResult } from "lit";
import { say } from "../../speech/reader";
import "../widgets/virtual-list";
import { MOST_COLUMNS } from "./log-copy";
import "./log-table.css";

/** The first `count` rows, of which only those in view are drawn. */
export function logTable(
  columns: readonly string[],
  rows: readonly (readonly string[])[],
  count: number,
): TemplateResult {
  // Text that was written past the logger has no heading.
  const shown = columns.length > 0 ? columns.slice(0, MOST_COLUMNS) : [say("Text")];
  const cell = (text: string = ""): TemplateResult =>
    html`<span role="cell" title=${text}><bdi>${text}</bdi></span>`;
  const heading = (name: string): TemplateResult =>
    html`<span role="columnheader" title=${name}><bdi>${name}</bdi></span>`;
  const row = (index: number): TemplateResult =>
    html`<div role="row" class=${index % 2 ? "shaded" : ""} aria-rowindex=${index + 2}>
      ${shown.map((_, column) => cell(rows[index][column]))}
    </div>`;
  return html`<div
    class="log-table"
    role="table"
    aria-label=${say("Logged data")}
    aria-rowcount=${count + 1}
    style="--columns: ${shown.length}"
  >
    <div role="row" class="log-headings" aria-rowindex="1">${shown.map(heading)}</div>
    ${count > 0 ? html`<virtual-list role="rowgroup" .count=${count} .renderRow=${row}></virtual-list>` : ""}
  </div>`;
}
