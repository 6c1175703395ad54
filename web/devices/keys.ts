/** Keys by `KeyboardEvent.code`, so that they keep their places on every keyboard layout. */
export interface SeatKeys {
  /** For the left button, the right one, and both at once. */
  readonly left: string;
  readonly right: string;
  readonly both: string;
}

/** Far enough apart for children to share a keyboard. */
export const seatKeys: readonly SeatKeys[] = [
  { left: "KeyA", right: "KeyS", both: "KeyW" },
  { left: "KeyK", right: "KeyL", both: "KeyO" },
  { left: "KeyV", right: "KeyB", both: "KeyG" },
  { left: "Digit5", right: "Digit6", both: "Digit7" },
];

export function keyLabel(code: string): string {
  return code.replace(/^(Key|Digit)/, "");
}

/** Whether a key press is meant for the game, and not for a text box, the editor or a dialog. */
export function isForTheGame(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return false;
  const elsewhere = "input:not([type=range]), textarea, select, dialog, program-editor";
  const popups = ".blocklyWidgetDiv, .blocklyDropDownDiv";
  return !event
    .composedPath()
    .some((target) => target instanceof Element && target.matches(`${elsewhere}, ${popups}`));
}
