// Two number fields in a form, for the ends of a range.
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { say } from "../../speech/reader";
import type { Range } from "../../src/checks/ranges";
import { fieldGroup } from "./field-group";

/** Both start at `value` again whenever `key` changes. With `most`, they are for a count. */
export function rangeFields(key: string, value: number, most?: number): TemplateResult {
  const isCount = most !== undefined;
  const field = (name: string, label: string): TemplateResult =>
    html`<label>
      ${label}
      <input
        class="field small"
        type="number"
        name=${name}
        required
        min=${isCount ? 0 : nothing}
        max=${most ?? nothing}
        step=${isCount ? 1 : "any"}
        value=${value}
      />
    </label>`;
  const fields = html`${field("low", say("at least"))} ${field("high", say("at most"))}`;
  return html`<div>${keyed(key, fields)}</div>`;
}

/** A tick box that brings the two fields. */
export function rangeChoice(
  key: string,
  value: number,
  isTicked: boolean,
  toggle: () => void,
): TemplateResult {
  return fieldGroup(
    html`<label>
        <input type="checkbox" .checked=${isTicked} @change=${toggle} />
        ${say("Any number in a range will do")}
      </label>
      ${isTicked ? rangeFields(key, value) : nothing}`,
  );
}

/** Nothing, if the form has no such fields. */
export function rangeFrom(form: FormData): Range | undefined {
  if (!form.has("low")) return undefined;
  const ends = ["low", "high"].map((name) => Number(form.get(name)));
  return [Math.min(...ends), Math.max(...ends)];
}
