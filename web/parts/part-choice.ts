import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Json } from "../../runtime/json";
import type { PartView } from "../../runtime/kernel/part";
import { partKinds } from "../../runtime/parts";
import { say } from "../../speech/reader";
import { LightElement } from "../widgets/light-element";
import { choiceField } from "./fields";
import { pictureOf } from "./index";
import { keyOf, placeOf } from "./labels";
import "./part-choice.css";
import { partDrawing } from "./part-drawing";

/** The key of what is most worth expecting of it. */
function factOf(part: PartView): string | undefined {
  const facts = partKinds.find(({ id }) => id === part.kind)?.facts ?? {};
  return Object.keys(facts).find((key) => part[key] !== undefined);
}

/** In the form for a new expectation: one of a device's parts, as it is just now. */
@customElement("part-choice")
export class PartChoice extends LightElement {
  @property({ attribute: false }) parts: readonly PartView[] = [];
  @property({ attribute: false }) rangeFields!: (key: string, value: number) => unknown;
  @state() private key: string = "";
  @state() private takesRange: boolean = false;

  private get offered(): PartView[] {
    return this.parts.filter((part) => pictureOf(part) && factOf(part));
  }

  private get chosen(): PartView | undefined {
    return this.offered.find((part) => keyOf(part) === this.key) ?? this.offered.at(0);
  }

  patternWith(range: Json | undefined): Json | undefined {
    const part = this.chosen;
    if (!part) return undefined;
    const [{ kind, pin, address }, fact] = [part, factOf(part)!];
    return { kind, ...(pin === undefined ? { address } : { pin }), [fact]: range ?? part[fact] };
  }

  protected override render(): TemplateResult | typeof nothing {
    const { chosen, takesRange } = this;
    if (!chosen) return nothing;
    const choices = this.offered.map((part) => {
      const values = { name: pictureOf(part)!.name(part), place: placeOf(part) };
      return [keyOf(part), say("{name} at {place}", values)] as const;
    });
    const value = chosen[factOf(chosen)!];
    const range =
      typeof value === "number" &&
      html`<div class="part-range">
        <label>
          <input
            type="checkbox"
            .checked=${takesRange}
            @change=${(): unknown => (this.takesRange = !takesRange)}
          />
          ${say("Any number in a range will do")}
        </label>
        ${takesRange ? this.rangeFields(keyOf(chosen), value) : nothing}
      </div>`;
    return html`${choiceField(say("A part"), choices, keyOf(chosen), (key) => (this.key = key))}
    ${partDrawing(pictureOf(chosen)!, chosen)} ${range || nothing}`;
  }
}
