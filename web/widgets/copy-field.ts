import { html, type TemplateResult } from "lit";
import { say } from "../../speech/reader";
import { icon } from "./icons";
import "./copy-field.css";

/** Text to take away, with a button that copies it. */
export function copyField(label: string, value: string): TemplateResult {
  const copy = ({ currentTarget }: Event): void => {
    const field = (currentTarget as Element).closest(".copy-field")!;
    field.querySelector("input")!.select();
    // Unlike the Clipboard API, this also works over plain HTTP.
    const isCopied = document.execCommand("copy");
    field.querySelector("output")!.value = isCopied ? say("Copied") : "";
  };
  return html`<div class="copy-field">
    <label>${label}<input class="field" dir="ltr" readonly .value=${value} /></label>
    <button
      type="button"
      class="button primary"
      aria-label=${say("Copy: {label}", { label })}
      @click=${copy}
    >
      ${icon("copy")}${say("Copy")}
    </button>
    <output></output>
  </div>`;
}
