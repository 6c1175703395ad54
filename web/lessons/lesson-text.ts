import { localized } from "@lit/localize";
import { html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { catalogueFor } from "../../blocks/catalogue/catalogue";
import { setBlocksLanguage } from "../../blocks/language";
import { renderBlocksSvg } from "../../blocks/workspace/render-svg";
import { deviceKind } from "../../runtime/devices";
import type { Program } from "../../src/project/project";
import { compiler } from "../compiler/compiler";
import { currentLanguage } from "../language";
import { LightElement } from "../widgets/light-element";
import { renderMarkdown } from "./markdown";

const MOST_PICTURES = 20;
const SCALE = 0.66;

async function pictureOf(stack: object, device: string): Promise<HTMLImageElement> {
  const json = { blocks: { languageVersion: 0, blocks: [stack] } } as Parameters<
    typeof renderBlocksSvg
  >[0];
  const svg = renderBlocksSvg(json, catalogueFor(deviceKind(device)));
  const image = new Image();
  image.alt = new DOMParser()
    .parseFromString(svg, "image/svg+xml")
    .querySelector("title")!.textContent;
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  image.draggable = false;
  await image.decode();
  image.width = image.naturalWidth * SCALE;
  return image;
}

/** The code stays on show if it can't be drawn. */
async function draw(code: Element, program: Program): Promise<void> {
  const listing = code.parentElement!;
  listing.ariaBusy = "true";
  try {
    const loose = code.classList.contains("language-block");
    const stacks = await compiler.snippet(code.textContent, program, loose);
    await setBlocksLanguage(currentLanguage());
    if (!listing.isConnected || stacks.length === 0) return;
    const pictures = document.createElement("div");
    pictures.className = "block-pictures";
    pictures.append(
      ...(await Promise.all(stacks.map((stack) => pictureOf(stack, program.device)))),
    );
    listing.replaceWith(pictures);
  } finally {
    listing.ariaBusy = null;
  }
}

/** Markdown, in which code marked `blocks` or `block` is drawn as the blocks that it stands for. */
@localized()
@customElement("lesson-text")
export class LessonTextView extends LightElement {
  @property() markdown: string = "";
  /** Whose device and names the pictures use. */
  @property({ attribute: false }) program!: Program;

  protected override render(): TemplateResult {
    const { markdown, program } = this;
    return html`${guard([markdown, program.device, currentLanguage()], () => {
      const fragment = renderMarkdown(markdown);
      const listings = [
        ...fragment.querySelectorAll("pre > .language-blocks, pre > .language-block"),
      ];
      for (const code of listings.slice(0, MOST_PICTURES)) draw(code, program).catch(console.warn);
      return [...fragment.childNodes];
    })}`;
  }
}
