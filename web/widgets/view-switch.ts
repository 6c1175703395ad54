import { html, type TemplateResult } from "lit";
import { say } from "../../speech/reader";
import { icon, type IconName } from "./icons";
import "./view-switch.css";

export interface ViewChoice<View> {
  readonly view: View;
  readonly label: string;
  readonly icon?: IconName;
}

/** Chooses how a program is shown. */
export function viewSwitch<View>(
  choices: readonly ViewChoice<View>[],
  chosen: View,
  onChoose: (view: View) => void,
): TemplateResult {
  const button = (choice: ViewChoice<View>): TemplateResult =>
    html`<button
      type="button"
      class="button small quiet"
      data-view=${String(choice.view)}
      aria-pressed=${choice.view === chosen}
      @click=${(): void => onChoose(choice.view)}
    >
      ${choice.icon && icon(choice.icon)}<bdi>${choice.label}</bdi>
    </button>`;
  return html`<div class="view-switch" role="group" aria-label=${say("Show the program as")}>
    ${choices.map(button)}
  </div>`;
}
