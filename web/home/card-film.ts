import { html, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { deviceKind } from "../../runtime/devices";
import type { Cast, Film, Frame } from "../../src/project/film";
import { asDeviceIcon, deviceIcon } from "../devices/device-icon";
import type { Stills } from "../devices/still";
import { LightElement } from "../widgets/light-element";
import "./card-film.css";
import { cardFloor } from "./card-floor";
import { cardStage, isStaged } from "./card-stage";

export type Plain = Omit<Cast, "ids">;

const FRAME_MS = 200;

/** Where nothing can hover, a card plays once as it comes into view. */
const comingIntoView = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      if (!isIntersecting) continue;
      comingIntoView.unobserve(target);
      void (target as CardFilm).play("once");
    }
  },
  { threshold: 1 },
);

/** A card's picture: a moment of a run, which plays on while the card is hovered or has the focus. */
@customElement("card-film")
export class CardFilm extends LightElement {
  /** Drawn as plain devices if there is no film. */
  @property({ attribute: false }) cast: Plain = { kinds: [] };
  @property({ attribute: false }) film?: Film;
  @property({ attribute: false }) loadFilm?: () => Promise<Film>;
  @state() private stills?: Stills;
  @state() private cardArena?: typeof import("../robots/card-arena").cardArena;
  @state() private playing?: { readonly film: Film; readonly frame: number };

  private whole?: Promise<Film | undefined>;
  /** Ends the showing that is under way. */
  private showing?: AbortController;
  private listeners?: AbortController;

  override connectedCallback(): void {
    super.connectedCallback();
    this.listeners = new AbortController();
    const { signal } = this.listeners;
    const card = this.closest("a")!;
    for (const type of ["pointerenter", "focus"]) {
      card.addEventListener(type, () => void this.play("again and again"), { signal });
    }
    for (const type of ["pointerleave", "blur"]) {
      card.addEventListener(type, () => this.stop(), { signal });
    }
    if (matchMedia("(hover: none)").matches) comingIntoView.observe(this);
    import("../devices/stills").then(({ stills }) => (this.stills = stills), console.warn);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.listeners?.abort();
    comingIntoView.unobserve(this);
    this.stop();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has("film")) return;
    this.whole = undefined;
    if (!this.film?.arena) return;
    import("../robots/card-arena").then(
      ({ cardArena }) => (this.cardArena = cardArena),
      console.warn,
    );
  }

  async play(times: "once" | "again and again"): Promise<void> {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    this.stop();
    const { signal } = (this.showing = new AbortController());
    // If the film can't be fetched, the still stays.
    this.whole ??= this.loadFilm?.().catch(() => undefined);
    const film = (await this.whole) ?? this.film;
    if (!film || film.frames.length < 2 || signal.aborted) return;
    this.playing = { film, frame: 0 };
    const timer = setInterval(() => {
      const frame = (this.playing!.frame + 1) % film.frames.length;
      if (frame === 0 && times === "once") this.stop();
      else this.playing = { film, frame };
    }, FRAME_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
  }

  private stop(): void {
    this.showing?.abort();
    this.playing = undefined;
  }

  protected override render(): TemplateResult[] {
    const { film, stills } = this;
    if (!film || film.kinds.length === 0) return plainDevices(this.cast);
    if (!stills) return [];
    try {
      return this.draw(film, stills);
    } catch {
      // A stored film may be of views that another release gave another shape.
      return plainDevices(this.cast);
    }
  }

  private draw(film: Film, stills: Stills): TemplateResult[] {
    const { playing } = this;
    const whole = playing?.film ?? film;
    const { kinds, frames, spots } = whole;
    // A run that ends in the dark is better known by what it showed before.
    const isLit = (frame: Frame): boolean => frame.some((view, i) => stills[kinds[i]].isLit(view));
    const moment = playing?.frame ?? frames.findLastIndex(isLit);
    const shown = frames.at(moment)!;
    if (spots) {
      const pictures = shown.map((view, i) => {
        const still = stills[kinds[i]];
        return still.drawSmall?.(view) ?? still.draw([view], [view])[0];
      });
      if (whole.arena) return this.cardArena ? [this.cardArena(whole, moment, pictures)] : [];
      return [cardFloor(pictures, spots.at(moment)!, spots.flat())];
    }
    if (shown.some(isStaged) && !kinds.some((kind) => deviceKind(kind).tiled)) {
      const pictures = shown.map((view, i) => stills[kinds[i]].draw([view], [view])[0]);
      return [cardStage(shown, pictures)];
    }
    return [...new Set(kinds)].flatMap((kind) => {
      const ofKind = (frame: Frame): Frame => frame.filter((_, i) => kinds[i] === kind);
      const pictures = stills[kind].draw(ofKind(shown), frames.flatMap(ofKind));
      return pictures.map((picture) => html`<span class="filmed">${asDeviceIcon(picture)}</span>`);
    });
  }
}

function plainDevices({ kinds, spots }: Plain): TemplateResult[] {
  if (spots) return [cardFloor(kinds.map(deviceIcon), spots, spots)];
  // The icon of a tile shows several already.
  const drawn = kinds.filter((kind, i) => !deviceKind(kind).tiled || kinds.indexOf(kind) === i);
  return drawn.map((kind) => html`<span class="filmed">${deviceIcon(kind)}</span>`);
}
