import { html, type TemplateResult } from "lit";
import "./crowd-form.css";

/** Labelled fields, one to a line, with their buttons. */
export function crowdForm(
  content: TemplateResult,
  submit: (event: SubmitEvent) => void,
  onInput?: (event: Event) => void,
): TemplateResult {
  return html`<form class="crowd-form" @submit=${submit} @input=${onInput}>${content}</form>`;
}
