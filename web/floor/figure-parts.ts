// What screen readers and scripts find of a figure. It is all unseen, over the figure's painting.
import type { Area } from "../devices/small-picture";
import { currentLanguage } from "../../speech/reader";
import { FIGURE, type Figure } from "./figure";
import "./figure-parts.css";

function addPart(parent: Element, [left, top, width, height]: Area): HTMLElement {
  const part = parent.appendChild(document.createElement("div"));
  const across = (length: number): string => `${(100 * length) / FIGURE.width}%`;
  const down = (length: number): string => `${(100 * length) / FIGURE.height}%`;
  part.style.left = across(left + FIGURE.width / 2);
  part.style.top = down(top + FIGURE.drop + FIGURE.height / 2);
  part.style.width = across(width);
  part.style.height = down(height);
  return part;
}

/** Built by hand, since a hundred figures have thousands of lights, of which few change. */
export class FigureParts {
  readonly root: HTMLElement = document.createElement("div");
  private readonly display: HTMLElement = this.root.appendChild(document.createElement("div"));
  private readonly lights: readonly HTMLElement[];
  private readonly buttons: readonly HTMLElement[];
  private values: readonly (string | number)[] = [];
  private worded: { view?: object; language?: string } = {};

  constructor(
    private readonly figure: Figure,
    click: (button: string) => void,
  ) {
    const { lights, buttons } = figure.picture;
    this.root.className = "figure-parts";
    this.display.role = "img";
    this.lights = lights.map(({ name, area }) => {
      const light = addPart(this.display, area);
      light.dataset.led = name;
      return light;
    });
    this.buttons = buttons.map(({ name, area }) => {
      const button = addPart(this.root, area);
      button.dataset.button = name;
      button.role = "button";
      // A screen reader clicks without a pointer ever going down.
      button.addEventListener("click", ({ detail }) => detail === 0 && click(name));
      return button;
    });
    this.showLights();
  }

  showLights(): void {
    const { picture, view } = this.figure;
    const values = picture.readLights(view);
    this.lights.forEach((light, index) => {
      if (values[index] === this.values[index]) return;
      light.setAttribute(picture.lightAttribute, String(values[index]));
    });
    this.values = values;
  }

  /** Words cost more than lights, and needn't keep up with every frame. */
  showWords(): void {
    const { picture, view } = this.figure;
    const language = currentLanguage();
    if (view === this.worded.view && language === this.worded.language) return;
    this.worded = { view, language };
    this.display.ariaLabel = picture.describeLights(view);
    this.buttons.forEach((button, index) => (button.ariaLabel = picture.buttons[index].label()));
  }
}
