import { html, type TemplateResult } from "lit";
import { say } from "../../speech/reader";
import { lineStateWords, type LineState } from "../../src/cloud/line";
import "./line-state.css";

/** A coloured dot, and what it means. `connected` says more than the usual words for that state. */
export function lineState(state: LineState, connected?: string): TemplateResult {
  const text = state === "connected" && connected ? connected : say(lineStateWords[state]);
  return html`<span class="line-state" role="status" data-state=${state}>${text}</span>`;
}
