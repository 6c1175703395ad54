// The colours and the icons that a drawer can be given.
import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { drawerIcon } from "../../blocks/toolbox/icons";
import type { DrawerDesign } from "../../codegen/authoring/design";
import { words, wordsAs, type Words } from "../../runtime/words";
import { say } from "../../speech/reader";
import { valueOf } from "./block-card";
import "./drawer-looks.css";

type Choices = readonly (readonly [value: string, name: Words])[];

/** White text can be read on each. */
const COLOURS: Choices = [
  ["#0b7a75", words("teal")],
  ["#2e7d32", words("green")],
  ["#1565c0", words("blue")],
  ["#6a3fb5", words("purple")],
  ["#c2185b", words("pink")],
  ["#c62828", words("red")],
  ["#b85400", words("orange")],
  ["#6d4c41", words("brown")],
];

/** By their places in Font Awesome, which MakeCode draws them with. */
const ICONS: Choices = [
  ["\uf005", wordsAs("drawer icon", "star")],
  ["\uf004", wordsAs("drawer icon", "heart")],
  ["\uf11b", wordsAs("drawer icon", "game")],
  ["\uf001", wordsAs("drawer icon", "music")],
  ["\uf185", wordsAs("drawer icon", "sun")],
  ["\uf0e7", wordsAs("drawer icon", "lightning")],
  ["\uf1b9", wordsAs("drawer icon", "car")],
  ["\uf135", wordsAs("drawer icon", "rocket")],
  ["\uf06c", wordsAs("drawer icon", "leaf")],
  ["\uf0c3", wordsAs("drawer icon", "flask")],
  ["\uf017", wordsAs("drawer icon", "clock")],
  ["\uf013", wordsAs("drawer icon", "cog")],
];

export const FIRST_LOOKS = { colour: COLOURS[0][0], icon: ICONS[0][0] } as const;

export function drawerLooks(
  design: DrawerDesign,
  change: (design: Partial<DrawerDesign>) => void,
): TemplateResult {
  const radio = (key: "colour" | "icon", value: string, name: Words): TemplateResult =>
    html`<input
      type="radio"
      name=${key}
      title=${say(name)}
      aria-label=${say(name)}
      .checked=${live(design[key] === value)}
      @change=${(): void => change({ [key]: value })}
    />`;
  const isHex = /^#[\da-f]{6}$/i.test(design.colour);
  return html`<fieldset class="own-looks">
      <legend>${say("Colour")}</legend>
      ${COLOURS.map(([value, name]) => html`<span class="own-swatch" style="--swatch: ${value}">${radio("colour", value, name)}</span>`)}
      <input
        type="color"
        title=${say("Another colour")}
        aria-label=${say("Another colour")}
        .value=${isHex ? design.colour : FIRST_LOOKS.colour}
        @input=${(event: Event): void => change({ colour: valueOf(event) })}
      />
    </fieldset>
    <fieldset class="own-looks">
      <legend>${say("Icon")}</legend>
      ${ICONS.map(([value, name]) => html`<span class="own-swatch">${guard([], () => drawerIcon("", value))}${radio("icon", value, name)}</span>`)}
    </fieldset>`;
}
