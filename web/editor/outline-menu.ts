// The list of a large program's stacks, to jump by.
import { html, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import { catalogueFor } from "../../blocks/catalogue/catalogue";
import { headingsOf, type Heading } from "../../blocks/catalogue/contents";
import { storedStacks } from "../../blocks/catalogue/stored";
import { ROLES, type Role } from "../../blocks/catalogue/story";
import { isLive } from "../../blocks/catalogue/tree";
import { words, type Words } from "../../runtime/words";
import { say } from "../../speech/reader";
import { textButton } from "../widgets/buttons";
import { showMenu, type MenuItem } from "../widgets/menu";
import type { Draft } from "./draft";
import "./outline-menu.css";

/** Fewer stacks than this are found at a glance. */
const LEAST_STACKS = 4;

const TITLES: Record<Role, Words> = {
  event: words("Events and loops"),
  "set-up": words("At the start"),
  function: words("Functions"),
  enum: words("Choices"),
};

export function outlineButton(
  draft: Draft,
  goTo: (id: string) => void,
): TemplateResult | undefined {
  const catalogue = catalogueFor(draft.environment);
  const stacks = storedStacks(draft.rendition.blocks).filter((top) => isLive(top, catalogue));
  if (stacks.length < LEAST_STACKS) return undefined;
  const open = (event: Event): void => {
    const headings = headingsOf(draft.rendition.blocks, catalogue, say);
    const itemOf = ({ id, role, text, note, colour }: Heading): MenuItem => ({
      label: text,
      detail: note,
      section: say(TITLES[role]),
      icon: html`<span class="outline-swatch" style=${styleMap({ background: colour })}></span>`,
      action: () => goTo(id),
    });
    const inOrder = ROLES.flatMap((role) => headings.filter((each) => each.role === role));
    void showMenu(event, inOrder.map(itemOf));
  };
  return textButton("list", say("Jump to…"), open);
}
