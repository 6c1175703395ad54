// One block in the form: its picture, and the fields that change it.
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Catalogue } from "../../blocks/catalogue/catalogue";
import { workspaceOf } from "../../blocks/catalogue/stored";
import { followLanguage } from "../../blocks/language";
import { renderBlocksSvg } from "../../blocks/workspace/render-svg";
import type { BlockDesign } from "../../codegen/authoring/design";
import type { Param } from "../../runtime/api/declaration";
import { say } from "../../speech/reader";
import type { MadeBlock } from "../../src/own-blocks/make";
import { textButton } from "../widgets/buttons";
import "./block-card.css";

const SCALE = 0.8;

export interface Card {
  readonly block: MadeBlock;
  /** What has been typed, which the picture may not show yet. */
  readonly typed: Partial<BlockDesign>;
  readonly catalogue: Catalogue;
  change(design: Partial<BlockDesign>): void;
  takeBack(): void;
}

export const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value;

function pictureOf(type: string, catalogue: Catalogue): Element | undefined {
  if (!catalogue.has(type)) return undefined;
  followLanguage();
  const file = renderBlocksSvg(workspaceOf([catalogue.fresh(type)]), catalogue);
  const svg = new DOMParser().parseFromString(file, "image/svg+xml").documentElement;
  svg.setAttribute("width", String(Number(svg.getAttribute("width")) * SCALE));
  svg.removeAttribute("height");
  return svg;
}

/** Each value with its label. Nothing, for a type whose values are typed. */
function choicesFor({ type }: Param, { api }: Catalogue): [string, string][] | undefined {
  if (type === "boolean") {
    return [
      ["false", say("false")],
      ["true", say("true")],
    ];
  }
  return api
    .find("enum", type)
    ?.members.map(({ name, label }) => [`${type}.${name}`, label ? say(label) : name]);
}

function defaultField(param: Param, card: Card): TemplateResult | typeof nothing {
  const { block, typed, catalogue } = card;
  const { name, type } = param;
  const value = new Map(Object.entries({ ...block.defaults, ...typed.defaults })).get(name) ?? "";
  const change = (event: Event): void =>
    card.change({ defaults: { ...typed.defaults, [name]: valueOf(event) } });
  const choices = choicesFor(param, catalogue);
  const isNumber = (catalogue.api.find("alias", type)?.type ?? type) === "number";
  if (!choices && !isNumber && type !== "string") return nothing;
  const field = choices
    ? html`<select class="field" @change=${change}>
        ${choices.map(([each, label]) => html`<option value=${each} .selected=${each === value}>${label}</option>`)}
      </select>`
    : html`<input
        class="field"
        dir="auto"
        type=${isNumber ? "number" : "text"}
        step=${isNumber ? "any" : nothing}
        value=${value}
        @input=${change}
      />`;
  return html`<label class="own-default">${say("{name} starts as", { name })} ${field}</label>`;
}

export function blockCard(card: Card): TemplateResult {
  const { block, typed, catalogue } = card;
  const field = (key: "wording" | "help", label: string, ifEmpty: string): TemplateResult =>
    html`<label class="own-text"
      >${label}
      <input
        class="field"
        dir="auto"
        name=${key}
        maxlength=${key === "help" ? 400 : 160}
        placeholder=${ifEmpty}
        value=${typed[key] ?? block[key]}
        @input=${(event: Event): void => card.change({ [key]: valueOf(event) })}
      />
    </label>`;
  return html`<li class="own-block" data-block=${block.name}>
    <div role="group" aria-label=${block.name}>
      <div class="own-picture">
        ${guard([catalogue], () => pictureOf(block.type, catalogue))}
        ${block.isNew ? nothing : textButton("blocks", say("Edit it as blocks"), card.takeBack, "small quiet")}
      </div>
      <div class="own-fields">
        ${field("wording", say("Wording"), say("Not in the drawer"))}
        ${field("help", say("Help"), say("What does it do?"))}
        ${block.params.map((param) => defaultField(param, card))}
      </div>
    </div>
  </li>`;
}
