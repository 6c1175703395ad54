import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Catalogue } from "../../blocks/catalogue/catalogue";
import { allBlocks, stackIn, storedStacks, workspaceOf } from "../../blocks/catalogue/stored";
import type { BlockJson, WorkspaceJson } from "../../blocks/catalogue/stored";
import { renderBlocksSvg } from "../../blocks/workspace/render-svg";
import { say } from "../../speech/reader";
import { loadPicture } from "../devices";
import type { Picture } from "../devices/picture";
import { textButton } from "../widgets/buttons";
import { explain } from "../widgets/failures";
import { icon } from "../widgets/icons";
import { LightElement } from "../widgets/light-element";
import { viewSwitch } from "../widgets/view-switch";
import "./block-help.css";
import "./example-stage";
import { prepareExample, type Prepared } from "./prepare";

type View = "blocks" | "text";

interface Shown {
  readonly example: Prepared;
  readonly stacks: readonly Element[];
  readonly picture: Picture;
}

const SCALE = 0.8;
const MOST_BLOCKS_IN_A_VALUE = 4;

/** Whoever wants the text wants it for the next block too. */
let preferred: View = "blocks";

/** In the page itself, since an image would lack the page's typeface. */
function drawing(stack: BlockJson, catalogue: Catalogue, marked?: readonly string[]): Element {
  const unfolded = { ...stack, x: 0, y: 0, collapsed: false };
  const text = renderBlocksSvg(workspaceOf([unfolded]), catalogue, 0, marked);
  const svg = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
  for (const side of ["width", "height"])
    svg.setAttribute(side, String(Number(svg.getAttribute(side)) * SCALE));
  return svg;
}

/** The block without the stacks in it, and with plain values in place of large ones. */
function alone(
  { type, extraState, fields, inputs = {} }: BlockJson,
  catalogue: Catalogue,
): BlockJson {
  const { parts } = catalogue.layoutOf(type, extraState);
  const kept = Object.entries(inputs).filter(
    ([name, input]) =>
      parts[name]?.part === "value" && allBlocks(stackIn(input)).length <= MOST_BLOCKS_IN_A_VALUE,
  );
  return catalogue.fresh(type, extraState, { fields, inputs: Object.fromEntries(kept) });
}

/** The block itself comes early, since a long example may have to be scrolled. */
function inReadingOrder({ blocks, marked }: Prepared): BlockJson[] {
  const rankOf = (stack: BlockJson): number => {
    if (stack.type === "on_start") return 0;
    return allBlocks([stack]).some(({ id }) => marked.includes(id!)) ? 1 : 2;
  };
  return storedStacks(blocks).sort((a, b) => rankOf(a) - rankOf(b));
}

/** What one block does, with an example to read, to try and to keep. */
@customElement("block-help")
export class BlockHelp extends LightElement {
  @property({ attribute: false }) block!: BlockJson;
  @property({ attribute: false }) catalogue!: Catalogue;
  /** The blocks of the program that it is in. */
  @property({ attribute: false }) program: WorkspaceJson = {};
  @property({ attribute: false }) muted: boolean = false;
  /** Absent if the program can't be changed just now. */
  @property({ attribute: false }) add?: (example: Prepared) => void;

  /** Once it is known: the example, or why there is none. */
  @state() private shown?: Shown | string;
  @state() private view: View = preferred;
  private portrait?: Element;

  protected override firstUpdated(): void {
    this.load().then(
      (shown) => (this.shown = shown),
      (error) => (this.shown = explain(error)),
    );
  }

  private async load(): Promise<Shown | string> {
    const { block, program, catalogue } = this;
    const [example, picture] = await Promise.all([
      prepareExample(block, program, catalogue),
      loadPicture(catalogue.kind.id),
    ]);
    if (!example || !picture) return say("There is no example for this block.");
    const stacks = inReadingOrder(example).map((each) => drawing(each, catalogue, example.marked));
    return { example, stacks, picture };
  }

  protected override render(): TemplateResult {
    const { block, catalogue, shown } = this;
    const { help } = catalogue.layoutOf(block.type, block.extraState);
    this.portrait ??= drawing(alone(block, catalogue), catalogue);
    return html`<div class="help-head">
        <div class="help-portrait">${this.portrait}</div>
        <p class="help-sentence">${say(help)}</p>
      </div>
      ${this.renderNeeds()}
      ${
        typeof shown === "object"
          ? this.renderExample(shown)
          : html`<p class="help-waiting" role="status" aria-busy=${!shown}>
              ${shown ?? say("Getting the example ready…")}
            </p>`
      }`;
  }

  private renderNeeds(): TemplateResult | typeof nothing {
    const { needs, refusal } = this.catalogue.declarationOf(this.block.type) ?? {};
    if (refusal) return html`<p class="note error">${icon("error")}${say(refusal)}</p>`;
    if (!needs) return nothing;
    return html`<p class="note">
      ${icon("chip")}<span
        ><strong>${say("On a real board:")}</strong> ${say(needs.otherwise)}</span
      >
    </p>`;
  }

  private renderExample({ example, stacks, picture }: Shown): TemplateResult {
    const { add, view } = this;
    const views = [
      { view: "blocks", label: say("Blocks"), icon: "blocks" },
      { view: "text", label: "TypeScript", icon: "code" },
    ] as const;
    const choose = (chosen: View): View => (this.view = preferred = chosen);
    return html`<div class="help-example" data-devices=${example.devices}>
      <div class="help-program">
        <div class="help-bar">
          <h3>${say("Example")}</h3>
          ${viewSwitch(views, view, choose)}
        </div>
        <div class="help-sheet" role="group" aria-label=${say("Example")} tabindex="0">
          ${view === "blocks" ? stacks : markedText(example)}
        </div>
      </div>
      <example-stage .example=${example} .picture=${picture} .muted=${this.muted}></example-stage>
      ${add && textButton("add", say("Put it in my program"), () => add(example), "primary help-add")}
    </div>`;
  }
}

function markedText({ source, span }: Prepared): TemplateResult {
  const { start = 0, end = 0 } = span ?? {};
  const [before, own, after] = [
    source.slice(0, start),
    source.slice(start, end),
    source.slice(end),
  ];
  return html`<pre>${before}<mark>${own}</mark>${after.trimEnd()}</pre>`;
}

declare global {
  interface HTMLElementTagNameMap {
    "block-help": BlockHelp;
  }
}
