// Values to type, or to pick from a few that are offered below.
import * as Blockly from "blockly/core";
import type { Preset } from "../../runtime/api/controls";
import { say } from "../../speech/reader";
import type { Choice } from "../base/choice";
import { element } from "./html";
import { NumberField, type NumberAid } from "./number-field";
import { hidePopup, showBelowText, tile } from "./popup";
import { TextField } from "./text-field";
import "./offering-fields.css";

const MOST_SUGGESTIONS = 24;

interface Offers {
  readonly element: HTMLElement;
  readonly show: (value: string) => void;
  readonly followKey: (event: KeyboardEvent) => void;
}

/** A tap takes one and ends the typing. The keys that go up and down step through them. */
function offersOf(choices: readonly Choice[], enter: (value: string) => void): Offers {
  const pick = (value: string): void => {
    enter(value);
    Blockly.WidgetDiv.hide();
  };
  // An extension's labels need not be in the page's language.
  const tiles = choices.map(({ value, label }) =>
    tile({ tabindex: -1, dir: "auto" }, () => pick(value), label),
  );
  let chosen = -1;
  return {
    element: element("div", { class: "offers-popup" }, ...tiles),
    show(value): void {
      chosen = choices.findIndex((each) => each.value === value);
      tiles.forEach((each, i) => (each.ariaPressed = String(i === chosen)));
    },
    followKey(event): void {
      if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
      event.preventDefault();
      const next = event.key === "ArrowDown" ? chosen + 1 : Math.max(chosen, 0) - 1;
      enter(choices.at(next % choices.length)!.value);
    },
  };
}

export class PresetsField extends NumberField {
  constructor(
    value: string,
    private readonly presets: readonly Preset[],
  ) {
    super(value);
  }

  protected override aid(enter: (value: number) => void): NumberAid | undefined {
    if (this.presets.length === 0) return undefined;
    const choices = this.presets.map(({ label, value }) => ({
      label: say(label),
      value: String(value),
    }));
    const offers = offersOf(choices, (value) => enter(Number(value)));
    return { ...offers, show: (value) => offers.show(String(value)) };
  }
}

/** It offers what the workspace's other fields with its key hold. */
export class SuggestingField extends TextField {
  constructor(
    value: string,
    quoted: boolean,
    private readonly key: string,
    private readonly offered: readonly string[] = [],
  ) {
    super(value, quoted);
  }

  private get suggestions(): string[] {
    const blocks = this.getSourceBlock()!.workspace.getAllBlocks(false);
    const held = blocks
      .flatMap((block) => [...block.getFields()])
      .flatMap((each) =>
        each instanceof SuggestingField && each.key === this.key ? each.getValue()! : [],
      );
    return [...new Set([...this.offered, ...held.sort()])]
      .filter(Boolean)
      .slice(0, MOST_SUGGESTIONS);
  }

  protected override showEditor_(event?: Event): void {
    const { suggestions } = this;
    super.showEditor_(event);
    const input = this.htmlInput_;
    if (!input || suggestions.every((each) => each === this.getValue())) return;
    const choices = suggestions.map((value) => ({ value, label: value }));
    const offers = offersOf(choices, (value) => {
      input.value = this.getEditorText_(value);
      input.dispatchEvent(new Event("input", { bubbles: true }));
    });
    offers.show(input.value);
    input.addEventListener("input", () => offers.show(input.value));
    input.addEventListener("keydown", offers.followKey);
    showBelowText(this, offers.element, event);
  }

  protected override widgetDispose_(): void {
    hidePopup<string>(this);
    super.widgetDispose_();
  }
}
