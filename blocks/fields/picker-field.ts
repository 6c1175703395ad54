import type { Choice } from "../base/choice";
import { followArrowKey } from "./arrow-keys";
import { element } from "./html";
import { hidePopup, tile } from "./popup";
import { PICTURE, PopupField } from "./popup-field";
import { icon } from "./svg";
import "./picker-field.css";

/** A dropdown whose choices are pictures. A value that is none of them is kept, and shown as text. */
export abstract class PickerField extends PopupField {
  protected abstract choices(): readonly Choice[];

  /** What the popup shows below the choices. */
  protected extras(): HTMLElement[] {
    return [];
  }

  override getText(): string {
    return this.choices().find(({ value }) => value === this.text)?.label ?? this.text;
  }

  protected fillPopup(popup: HTMLElement): HTMLElement | undefined {
    const buttons = this.choices().map((choice, index) => this.buttonFor(choice, index));
    const label = this.computeAriaLabel();
    popup.classList.add("picker-popup");
    popup.append(element("div", { role: "listbox", "aria-label": label }, ...buttons));
    popup.append(...this.extras());
    popup.addEventListener("keydown", (event) =>
      followArrowKey(event, [...popup.querySelectorAll<HTMLElement>("button, input")]),
    );
    return buttons.find((each) => each.ariaSelected === "true") ?? buttons.at(0);
  }

  private buttonFor({ value, label }: Choice, index: number): HTMLButtonElement {
    const pick = (): void => {
      hidePopup<string>(this);
      this.setValue(value);
    };
    const option = tile(
      { role: "option", "aria-selected": value === this.text },
      pick,
      icon(PICTURE, PICTURE, (svg) => this.drawPicture(value, svg)),
      element("span", {}, label),
    );
    option.style.setProperty("--index", String(index));
    return option;
  }
}
