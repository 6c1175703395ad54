// Whether the keyboard is the game's just now, or the editor's.
import { Signal } from "../widgets/signal";

const TYPED_IN = `input:not([type=range], [type=checkbox], [type=radio]), textarea, select,
  .monaco-editor, .blocklyWidgetDiv, .blocklyDropDownDiv`;
const BLOCKS = "program-editor";

export const keyOwnerChanged: Signal = new Signal();

/** Whoever drags the blocks has no use for their keys, until she finds her way by keyboard again. */
let isPointing = false;

function keepsLetters(focused: Element | null): boolean {
  return !!focused?.closest(isPointing ? TYPED_IN : `${TYPED_IN}, ${BLOCKS}`);
}

/** The arrow keys always lead from block to block. */
export function editorHasKeys(keys: "letters" | "arrows"): boolean {
  const focused = document.activeElement;
  if (focused?.closest("dialog")) return false;
  return keepsLetters(focused) || (keys === "arrows" && !!focused?.closest(BLOCKS));
}

/**
 * Hears of the keys that are not meant for a text box, the editor or a dialog. One that `press`
 * takes goes no further, since the blocks have commands on the same letters.
 */
export function onGameKey(press: (event: KeyboardEvent) => boolean, signal: AbortSignal): void {
  const listener = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const target = event.target instanceof Element ? event.target : null;
    if (keepsLetters(target) || target?.closest("dialog")) return;
    if (press(event) && target?.closest(BLOCKS)) event.stopPropagation();
  };
  window.addEventListener("keydown", listener, { signal, capture: true });
}

function setPointing(now: boolean): void {
  if (now === isPointing) return;
  isPointing = now;
  keyOwnerChanged.emit();
}

function onPointer({ target }: PointerEvent): void {
  if (target instanceof Element && target.closest(BLOCKS)) setPointing(true);
}

function onKey({ key, target }: KeyboardEvent): void {
  const isTyping = target instanceof Element && target.closest(TYPED_IN);
  if (key === "Tab" || (!isTyping && /^(Arrow|Enter$|[mt]$)/i.test(key))) setPointing(false);
}

window.addEventListener("pointerdown", onPointer, { capture: true });
window.addEventListener("keydown", onKey, { capture: true });
for (const type of ["focusin", "focusout"]) {
  window.addEventListener(type, () => keyOwnerChanged.emit(), { capture: true });
}
