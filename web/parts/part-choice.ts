import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Json } from "../../runtime/json";
import type { PartView } from "../../runtime/kernel/part";
import { partKinds } from "../../runtime/parts";
import { say } from "../../speech/reader";
import { LightElement } from "../widgets/light-element";
import { choiceField } from "./fields";
import { pictureOf } from "./index";
import { keyOf, titleOf } from "./labels";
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
  @property({ attribute: false }) rangeChoice!: (
    key: string,
    value: number,
    isTicked: boolean,
    toggle: () => void,
  ) => unknown;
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
    const choices = this.offered.map(
      (part) => [keyOf(part), titleOf(pictureOf(part)!.name(part), part)] as const,
    );
    const value = chosen[factOf(chosen)!];
    const toggle = (): unknown => (this.takesRange = !takesRange);
    const range =
      typeof value === "number" && this.rangeChoice(keyOf(chosen), value, takesRange, toggle);
    return html`${choiceField(say("A part"), choices, keyOf(chosen), (key) => (this.key = key))}
    ${partDrawing(pictureOf(chosen)!, chosen)} ${range || nothing}`;
  }
}
