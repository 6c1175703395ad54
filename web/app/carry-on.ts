import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { say } from "../../speech/reader";
import { localized } from "../language";
import { underReview } from "../marking/under-review";
import type { SavedProject } from "../storage/database";
import { earlierWorkOn } from "../storage/earlier-work";
import type { ProjectStore } from "../storage/project-store";
import { textButton } from "../widgets/buttons";
import { LightElement } from "../widgets/light-element";
import { showMenu, type MenuItem } from "../widgets/menu";
import { when } from "../widgets/when";
import "./carry-on.css";
import { savedHash } from "../workbench/routes";

/**
 * Above a fresh copy of a lesson or a link, offers the work that was saved on it. It never opens
 * any by itself: on a shared tablet that may be another pupil's.
 */
@localized
@customElement("carry-on")
export class CarryOn extends LightElement {
  @property({ attribute: false }) store!: ProjectStore;
  @state() private earlier: readonly SavedProject[] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    if (underReview.has(this.store.project)) return;
    // Where storage is forbidden, nothing was saved.
    earlierWorkOn(this.store).then(
      (earlier) => (this.earlier = earlier),
      () => {},
    );
  }

  protected override render(): TemplateResult | typeof nothing {
    const items = this.earlier.map(itemFor);
    if (items.length === 0) return nothing;
    const [latest] = items;
    const isOnly = items.length === 1;
    const carryOn = (event: Event): unknown => (isOnly ? latest.action() : showMenu(event, items));
    return html`<section class="note" aria-label=${say("Saved work")}>
      <p role="status">
        <strong>${say("This is a new copy. Earlier work on it is saved:")}</strong>
        ${isOnly ? html`<bdi>${latest.label}</bdi> (${latest.detail})` : say("{count, plural, one {# project} other {# projects}}", { count: items.length })}
      </p>
      ${textButton(isOnly ? "forward" : "down", say("Carry on"), carryOn, "primary")}
      ${textButton("add", say("Start afresh"), () => (this.earlier = []))}
    </section>`;
  }
}

function itemFor({ id, savedAt, project: { name, lesson } }: SavedProject): MenuItem {
  const done = lesson?.progress?.done.length ?? 0;
  return {
    label: name,
    detail: lesson
      ? say("{when}, {done} of {count, plural, one {# step} other {# steps}} done", {
          when: when(savedAt),
          done,
          count: lesson.steps.length,
        })
      : when(savedAt),
    icon: lesson ? "lesson" : "blocks",
    // The fresh copy is no place to go back to.
    action: () => location.replace(savedHash(id)),
  };
}
