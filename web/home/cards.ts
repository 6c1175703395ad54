import { html, nothing, type TemplateResult } from "lit";
import { deviceKind } from "../../runtime/devices";
import { deviceIcon } from "../devices/device-icon";
import "./cards.css";

export interface Card {
  readonly href: string;
  readonly title: string;
  readonly text: string;
  /** The kind of each program's device. */
  readonly kinds: readonly string[];
  readonly deviceCount: number;
  /** A button in its corner. */
  readonly extra?: TemplateResult;
}

const MOST_DRAWN = 3;

function cardPicture(kinds: readonly string[]): TemplateResult {
  return html`<span class="card-picture">${kinds.map(deviceIcon)}</span>`;
}

/** A card that is pressed, where the others are links. */
export function cardButton(
  kind: string,
  title: string,
  onPress: () => void,
  autofocus: boolean,
): TemplateResult {
  return html`<button class="card-face card-button" ?autofocus=${autofocus} @click=${onPress}>
    ${cardPicture([kind])}${title}
  </button>`;
}

export function card({ href, title, text, kinds, deviceCount, extra }: Card): TemplateResult {
  // The icon of a tile shows several already.
  const most = kinds.every((kind) => deviceKind(kind).tiled) ? 1 : MOST_DRAWN;
  const length = Math.max(1, Math.min(deviceCount, most));
  const drawn = Array.from({ length }, (_, i) => kinds[i % kinds.length]);
  return html`<li class="card">
    <a class="card-face" href=${href}>
      ${cardPicture(drawn)}
      <strong>${title}</strong>
      <span class="card-text">${text}</span>
    </a>
    ${extra ?? nothing}
  </li>`;
}

export function shelf(
  title: string,
  cards: readonly TemplateResult[],
  buttons?: TemplateResult,
): TemplateResult {
  return html`<section class="shelf" aria-label=${title}>
    <div class="shelf-title">
      <h2>${title}</h2>
      ${buttons ?? nothing}
    </div>
    <ul class="cards">
      ${cards}
    </ul>
  </section>`;
}
