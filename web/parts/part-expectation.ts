import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Json } from "../../runtime/json";
import { partKinds } from "../../runtime/parts";
import { wordsAs } from "../../runtime/words";
import { say } from "../../speech/reader";
import { describePart, partPatternSchema } from "../../src/checks/part-condition";
import { LightElement } from "../widgets/light-element";
import { pictureOf } from "./index";
import { partDrawing } from "./part-drawing";
import "./part-expectation.css";

/** An expectation on a part as a sentence, with a small picture of the lights that it wants. */
@customElement("part-expectation")
export class PartExpectation extends LightElement {
  @property({ attribute: false }) when: string = "";
  @property({ attribute: false }) device: string = "";
  @property({ attribute: false }) pattern: Json = null;

  protected override render(): TemplateResult {
    const pattern = partPatternSchema.safeParse(this.pattern).data ?? { kind: "?" };
    const picture = pictureOf(pattern);
    const values = { when: this.when, what: describePart(partKinds, pattern, this.device) };
    return html`<span
        >${say(wordsAs("a time, and then the rest of its sentence", "{when}: {what}", values))}</span
      >
      ${picture?.isWide ? partDrawing(picture, pattern) : nothing}`;
  }
}
