import type { Sweep } from "../../runtime/api/sounds";
import { say } from "../../speech/reader";
import type { Choice } from "../base/choice";
import { preview, stopPreview } from "../sound/preview";
import { followArrowKey } from "./arrow-keys";
import { element } from "./html";
import { hidePopup, playSign, tile } from "./popup";
import { PICTURE, PopupField } from "./popup-field";
import { drawTune } from "./sound-picture";
import { icon } from "./svg";
import "./sound-field.css";

/** Picks a ready-made sound. Each can be heard first, and plays as it is picked. */
export class SoundField extends PopupField {
  protected readonly className: string = "sound-field";
  protected override readonly pictureWidth: number = 44;

  constructor(
    value: string,
    private readonly choices: readonly Choice[],
    private readonly soundsOf: (name: string) => readonly Sweep[],
  ) {
    super(value);
  }

  override getText(): string {
    return this.choices.find(({ value }) => value === this.text)?.label ?? this.text;
  }

  override getAriaTypeName(): string {
    return say("sound");
  }

  protected drawPicture(value: string, into: SVGElement): void {
    drawTune(this.soundsOf(value), this.pictureWidth, PICTURE, into);
  }

  protected override whileOpen(): () => void {
    return stopPreview;
  }

  protected fillPopup(popup: HTMLElement): HTMLElement | undefined {
    popup.append(element("ul", {}, ...this.choices.map((choice) => this.rowFor(choice))));
    const buttons = [...popup.querySelectorAll("button")];
    popup.addEventListener("keydown", (event) => followArrowKey(event, buttons));
    return buttons.find((each) => each.ariaCurrent === "true") ?? buttons.at(0);
  }

  private rowFor({ value, label }: Choice): HTMLElement {
    const pick = (): void => {
      hidePopup<string>(this);
      preview(this.soundsOf(value));
      this.choose(value);
    };
    const picture = icon(this.pictureWidth, PICTURE, (svg) => this.drawPicture(value, svg));
    const name = say("Listen to {name}", { name: label });
    const listen = tile(
      { class: "listen", "aria-label": name, title: name, "aria-pressed": false },
      () => {
        if (listen.ariaPressed === "true") return stopPreview();
        preview(
          this.soundsOf(value),
          (index) => (listen.ariaPressed = String(index !== undefined)),
        );
      },
      playSign(),
    );
    const current = { "aria-current": value === this.text };
    return element("li", {}, tile(current, pick, picture, label), listen);
  }
}
