import { html, type TemplateResult } from "lit";
import "./field-group.css";

/** Labelled fields in the form for an expectation. Those in a `div` are indented, in a row. */
export function fieldGroup(fields: TemplateResult, legend?: string): TemplateResult {
  if (legend === undefined) return html`<div class="check-fields">${fields}</div>`;
  return html`<fieldset class="check-fields">
    <legend>${legend}</legend>
    ${fields}
  </fieldset>`;
}
