import { html, nothing, render } from "lit";
import { say } from "../../speech/reader";
import { iconButton, textButton } from "./buttons";
import { Signal } from "./signal";
import "./toast.css";

const SHOWN_MS = 10_000;

export interface Toast {
  readonly hidden: Signal;
  hide(): void;
}

const region = document.createElement("div");
region.className = "toast-region";
region.role = "status";
document.body.append(region);

let shown: Toast | undefined;

export function hideToast(): void {
  shown?.hide();
}

/** A passing word at the foot of the page, in place of the one before. */
export function showToast(text: string, undo?: () => unknown): void {
  openToast(text, undo);
}

/** A toast that can be withdrawn. For a change to the open project, use `editWithUndoToast`. */
export function openToast(text: string, undo?: () => unknown): Toast {
  hideToast();
  const timer = setTimeout(hideToast, SHOWN_MS);
  const toast: Toast = {
    hidden: new Signal(),
    hide(): void {
      if (shown !== toast) return;
      shown = undefined;
      clearTimeout(timer);
      render(nothing, region);
      toast.hidden.emit();
    },
  };
  const takeBack = (): void => {
    toast.hide();
    undo?.();
  };
  const content = html`<div class="toast on-bench">
    <span>${text}</span>
    ${undo ? textButton("undo", say("Bring it back"), takeBack, "glowing small") : nothing}
    ${iconButton("close", say("Close"), hideToast, "quiet small")}
  </div>`;
  render(content, region);
  return (shown = toast);
}
