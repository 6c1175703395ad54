import * as Blockly from "blockly/core";
import type { Sweep } from "../../runtime/api/sounds";
import { say } from "../../speech/reader";
import { preview, stopPreview } from "../sound/preview";
import { button } from "./html";
import { draw, icon } from "./svg";
import "./popup.css";

const SCREEN_MARGIN = 4;
const PLAY_SIGN = "M2 1l11 6l-11 6z";
const STOP_SIGN = "M2 2h10v10h-10z";

/** Empties the popup that all fields share, and returns an element in it to fill. */
export function popupContent(className: string): HTMLElement {
  Blockly.DropDownDiv.hideWithoutAnimation();
  Blockly.DropDownDiv.clearContent();
  const content = document.createElement("div");
  content.className = `field-popup ${className}`;
  const frame = Blockly.DropDownDiv.getContentDiv();
  // The content has a limit of its own.
  frame.style.maxHeight = "none";
  return frame.appendChild(content);
}

export function hidePopup<T>(field: Blockly.Field<T>): void {
  Blockly.DropDownDiv.hideIfOwner(field, true);
}

export function showPopup<T>(
  field: Blockly.Field<T>,
  takeFocus: boolean,
  onHide?: () => void,
): void {
  const block = field.getSourceBlock() as Blockly.BlockSvg;
  const host = (block.isShadow() && block.getParent()) || block;
  Blockly.DropDownDiv.setColour(host.getColour(), host.getColourTertiary());
  const popup = Blockly.DropDownDiv.getContentDiv().parentElement!;
  const place = (): void => keepOnScreen(popup);
  const hidden = (): void => {
    removeEventListener("resize", place);
    onHide?.();
  };
  Blockly.DropDownDiv.showPositionedByField(field, hidden, undefined, takeFocus);
  addEventListener("resize", place);
  place();
}

/** For a field that is being typed in, and that keeps the keyboard. */
export function showBelowText(
  field: Blockly.FieldTextInput,
  content: HTMLElement,
  opening: Event | undefined,
  onHide?: () => void,
): void {
  const popup = popupContent("number-popup");
  ignoreOpeningTap(popup, opening);
  popup.append(content);
  popup.addEventListener("mousedown", (event) => {
    if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
  });
  showPopup<string>(field, false, onHide);
}

/** A popup opens as the finger lifts, and that tap's click would press whatever is now beneath it. */
export function ignoreOpeningTap(popup: HTMLElement, opening: Event | undefined): void {
  if (!(opening instanceof PointerEvent) || opening.pointerType === "mouse") return;
  const ignoring = new AbortController();
  const options = { capture: true, signal: ignoring.signal };
  const ignore = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
  };
  for (const type of ["mousedown", "click"]) popup.addEventListener(type, ignore, options);
  for (const type of ["pointerdown", "keydown"]) {
    popup.addEventListener(type, () => ignoring.abort(), options);
  }
}

/** Blockly places a popup within the editor, which would cut off one that is larger than it. */
function keepOnScreen(popup: HTMLElement): void {
  const { style, offsetWidth, offsetHeight } = popup;
  const editor = popup.parentElement!.getBoundingClientRect();
  const { clientWidth, clientHeight } = document.documentElement;
  const shiftOf = (start: number, size: number, room: number): number =>
    Math.max(SCREEN_MARGIN - start, Math.min(0, room - SCREEN_MARGIN - start - size));
  const top = editor.top + parseFloat(style.top) + new DOMMatrix(style.transform).f;
  const across = shiftOf(editor.left + parseFloat(style.left), offsetWidth, clientWidth);
  const down = shiftOf(top, offsetHeight, clientHeight);
  style.position = "fixed";
  style.marginLeft = `${editor.left + across}px`;
  style.marginTop = `${editor.top + down}px`;
  if (across !== 0 || down !== 0) {
    popup.querySelector<HTMLElement>(".blocklyDropDownArrow")!.style.display = "none";
  }
}

export function popupButton(press: () => void, ...label: (Node | string)[]): HTMLButtonElement {
  return button({ class: "popup-button" }, press, ...label);
}

/** One of the things to pick from. */
export function tile(...parts: Parameters<typeof button>): HTMLButtonElement {
  const made = button(...parts);
  made.classList.add("popup-tile");
  return made;
}

export function playSign(): SVGSVGElement {
  return icon(14, 14, (svg) => draw("path", { d: PLAY_SIGN, fill: "currentColor" }, svg));
}

/** It stops the sound while that plays. `follow` is as for `preview`. */
export function playButton(
  sounds: () => readonly Sweep[],
  follow?: (index?: number) => void,
): { readonly button: HTMLButtonElement; readonly start: () => void } {
  let isPlaying = false;
  const show = (index?: number): void => {
    isPlaying = index !== undefined;
    sign.firstElementChild!.setAttribute("d", isPlaying ? STOP_SIGN : PLAY_SIGN);
    label.data = isPlaying ? say("Stop") : say("Listen");
    follow?.(index);
  };
  const start = (): void => preview(sounds(), show);
  const [sign, label] = [playSign(), new Text(say("Listen"))];
  return { button: popupButton(() => (isPlaying ? stopPreview() : start()), sign, label), start };
}

export function doneButton<T>(field: Blockly.Field<T>): HTMLButtonElement {
  return popupButton(() => hidePopup(field), say("Done"));
}
