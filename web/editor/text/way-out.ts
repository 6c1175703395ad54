// Tab indents the text, so the keyboard needs another way out of it.
import { html, render } from "lit";
import { say } from "../../../speech/reader";
import { languageChanged } from "../../language";
import type { Unsubscribe } from "../../widgets/signal";
import "./way-out.css";

export function wayOutText(): string {
  return say("To leave the text, press Esc and then Tab.");
}

/** Lets Tab leave `sheet` straight after Escape, and says so in a line under it. */
export function addWayOut(sheet: HTMLElement): Unsubscribe {
  let isOpen = false;
  const onKey = (event: KeyboardEvent): void => {
    if (event.key === "Tab" && isOpen) event.stopPropagation();
    if (event.key !== "Shift") isOpen = event.key === "Escape";
  };
  sheet.addEventListener("keydown", onKey, { capture: true });
  sheet.addEventListener("pointerdown", () => (isOpen = false), { capture: true });

  const line = Object.assign(document.createElement("p"), { className: "way-out", dir: "auto" });
  sheet.after(line);
  const write = (): unknown => render(html`${wayOutText()}`, line);
  write();
  return languageChanged.on(write);
}
