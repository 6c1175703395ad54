import { html, nothing, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import type { Film } from "../../src/project/film";
import { deviceIcon } from "../devices/device-icon";
import "./card-film";
import type { Plain } from "./card-film";
import "./cards.css";

export interface Card {
  readonly href: string;
  readonly title: string;
  readonly text: string;
  /** The hue behind its picture, in degrees. */
  readonly backdrop: number;
  /** The devices to draw if it has no film. */
  readonly cast: Plain;
  readonly film?: Film;
  /** For a film of which only a still is at hand. */
  readonly loadFilm?: () => Promise<Film>;
  /** A button in its corner. */
  readonly extra?: TemplateResult;
}

/** A card that is pressed, where the others are links. */
export function cardButton(
  kind: string,
  title: string,
  onPress: () => void,
  autofocus: boolean,
): TemplateResult {
  return html`<button class="card-face card-button" ?autofocus=${autofocus} @click=${onPress}>
    <span class="card-picture">${deviceIcon(kind)}</span>${title}
  </button>`;
}

export function card(card: Card): TemplateResult {
  const { href, title, text, backdrop, cast, film, loadFilm, extra } = card;
  return html`<li class="card">
    <a class="card-face" href=${href}>
      <card-film
        style=${styleMap({ "--hue": backdrop })}
        .cast=${cast}
        .film=${film}
        .loadFilm=${loadFilm}
      ></card-film>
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
