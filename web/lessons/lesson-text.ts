import { html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { catalogueFor } from "../../blocks/catalogue/catalogue";
import { workspaceOf, type BlockJson } from "../../blocks/catalogue/stored";
import { followLanguage } from "../../blocks/language";
import { renderBlocksSvg } from "../../blocks/workspace/render-svg";
import { environmentOf } from "../../runtime/environment";
import type { Environment } from "../../runtime/environment/environment";
import { currentLanguage } from "../../speech/reader";
import { withLessonPackages } from "../../src/lessons/handed-out";
import type { Program, Project } from "../../src/project/project";
import { compiler } from "../compiler/compiler";
import { loadExtensions } from "../compiler/extensions";
import { localized } from "../language";
import { LightElement } from "../widgets/light-element";
import { renderMarkdown } from "./markdown";
import "./lesson-text.css";

const MOST_PICTURES = 20;
const SCALE = 0.66;

/** It stands in the page itself, where it has the page's typeface. */
function pictureOf(stack: BlockJson, environment: Environment): Element {
  const json = workspaceOf([stack]);
  const file = renderBlocksSvg(json, catalogueFor(environment));
  const svg = new DOMParser().parseFromString(file, "image/svg+xml").documentElement;
  svg.setAttribute("width", String(Number(svg.getAttribute("width")) * SCALE));
  svg.removeAttribute("height");
  return svg;
}

/** The code stays on show if it can't be drawn. */
async function draw(code: Element, program: Program, project: Project): Promise<void> {
  const listing = code.parentElement!;
  listing.ariaBusy = "true";
  try {
    const loose = code.classList.contains("language-block");
    const extensions = await loadExtensions(project, program);
    const stacks = await compiler.snippet(code.textContent, program, loose, extensions);
    const environment = environmentOf(program, extensions);
    followLanguage();
    if (!listing.isConnected || stacks.length === 0) return;
    const pictures = document.createElement("div");
    pictures.className = "block-pictures";
    pictures.append(...stacks.map((stack) => pictureOf(stack, environment)));
    listing.replaceWith(pictures);
  } finally {
    listing.ariaBusy = null;
  }
}

/** Markdown, in which code marked `blocks` or `block` is drawn as the blocks that it stands for. */
@localized
@customElement("lesson-text")
export class LessonTextView extends LightElement {
  @property() markdown: string = "";
  /** Whose device and names the pictures use. */
  @property({ attribute: false }) program!: Program;
  @property({ attribute: false }) project!: Project;

  protected override render(): TemplateResult {
    const { markdown, project } = this;
    const program = withLessonPackages(project, this.program);
    const calls = [program.device, program.uses?.join(), program.files, project.packages];
    return html`${guard([markdown, ...calls, currentLanguage()], () => {
      const fragment = renderMarkdown(markdown);
      const listings = [
        ...fragment.querySelectorAll("pre > .language-blocks, pre > .language-block"),
      ];
      for (const code of listings.slice(0, MOST_PICTURES))
        draw(code, program, project).catch(console.warn);
      return [...fragment.childNodes];
    })}`;
  }
}
