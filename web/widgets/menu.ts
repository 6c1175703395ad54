import { html, nothing, render, type TemplateResult } from "lit";
import { isRightToLeft } from "../../speech/reader";
import { attempt } from "./failures";
import { showModal } from "./dialog";
import { icon, type IconName } from "./icons";
import "./menu.css";

export interface MenuItem {
  readonly label: string;
  /** A second, quieter line. */
  readonly detail?: string;
  /** The heading that it stands under. */
  readonly section?: string;
  readonly icon?: IconName | TemplateResult;
  readonly action: () => unknown;
}

const MARGIN = 6;

/** Opens a menu at the button that was clicked, and carries out the item that is chosen. */
export async function showMenu(opener: Event | Element, items: readonly MenuItem[]): Promise<void> {
  const button = opener instanceof Event ? (opener.currentTarget as Element) : opener;
  const name = button.getAttribute("aria-label") ?? button.textContent.trim();
  const chosen = await showModal<MenuItem>("menu", (dialog, close) => {
    dialog.setAttribute("aria-label", name);
    const entries = [...new Set(items.map(({ section }) => section))].map((section) => {
      const own = items.filter((item) => item.section === section);
      const buttons = own.map((item) => entry(item, () => close(item)));
      if (section === undefined) return buttons;
      return html`<div role="group" aria-label=${section}>
        <small class="menu-heading" aria-hidden="true">${section}</small>${buttons}
      </div>`;
    });
    render(
      html`<div role="menu" aria-label=${name} @keydown=${moveFocus}>${entries}</div>`,
      dialog,
    );
    dialog.showModal();
    place(dialog, button.getBoundingClientRect());
  });
  if (chosen) await attempt(chosen.action);
}

function entry(item: MenuItem, choose: () => void): TemplateResult {
  return html`<button role="menuitem" @click=${choose}>
    <span class="menu-icon">${typeof item.icon === "string" ? icon(item.icon) : item.icon}</span>
    <span>${item.label}${item.detail ? html`<small>${item.detail}</small>` : nothing}</span>
  </button>`;
}

function place(menu: HTMLElement, button: DOMRect): void {
  const { offsetWidth: width, offsetHeight: height } = menu;
  const below = button.bottom + MARGIN;
  const top = below + height <= innerHeight ? below : button.top - MARGIN - height;
  const left = isRightToLeft() ? button.right - width : button.left;
  menu.style.top = `${Math.max(MARGIN, top)}px`;
  menu.style.left = `${Math.max(MARGIN, Math.min(left, innerWidth - width - MARGIN))}px`;
}

function moveFocus(event: KeyboardEvent): void {
  const entries = [...(event.currentTarget as Element).querySelectorAll("button")];
  const index = entries.indexOf(event.target as HTMLButtonElement);
  const next = { ArrowDown: index + 1, ArrowUp: index - 1, Home: 0, End: -1 }[event.key];
  if (next === undefined) return;
  event.preventDefault();
  entries.at(next % entries.length)?.focus();
}
