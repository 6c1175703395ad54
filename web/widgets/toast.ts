import { msg } from "@lit/localize";
import { html, nothing, render } from "lit";
import { iconButton, textButton } from "./buttons";

const SHOWN_MS = 10_000;

const region = document.createElement("div");
region.className = "toast-region";
region.role = "status";
document.body.append(region);

let timer: number | undefined;

export function hideToast(): void {
  clearTimeout(timer);
  render(nothing, region);
}

/** A passing word at the foot of the page, in place of the one before. */
export function showToast(text: string, undo?: () => unknown): void {
  hideToast();
  const takeBack = (): void => {
    hideToast();
    undo?.();
  };
  const toast = html`<div class="toast on-bench">
    <span>${text}</span>
    ${undo ? textButton("undo", msg("Bring it back"), takeBack, "glowing small") : nothing}
    ${iconButton("close", msg("Close"), hideToast, "quiet small")}
  </div>`;
  render(toast, region);
  timer = window.setTimeout(hideToast, SHOWN_MS);
}
