// What tells a player which key does what.
import { html, type TemplateResult } from "lit";
import { say } from "../../speech/reader";
import { icon } from "../widgets/icons";
import "./key-signs.css";

export function keyCap(key: string): TemplateResult {
  return html`<kbd class="key-sign">${key}</kbd>`;
}

/** Screen readers have the button's `aria-keyshortcuts` instead. */
export function keyForButton(key: string, button: string): TemplateResult {
  const title = say("The key {key} on your keyboard presses button {button}.", { key, button });
  return html`<span class="key-sign" title=${title} aria-hidden="true">
    ${icon("keyboard")}${keyCap(key)}→ <b>${button}</b>
  </span>`;
}

/** It stands in for the keys while the editor has them. Leaving the editor by Tab does the same. */
export function keysOnButton(turnOn: () => void): TemplateResult {
  return html`<button
    type="button"
    class="button key-sign"
    tabindex="-1"
    title=${say("The keys go to the editor now. Click here to play with them.")}
    @mousedown=${(event: Event): void => event.preventDefault()}
    @click=${turnOn}
  >
    ${icon("keyboard")}${say("Turn keys on")}
  </button>`;
}
