import { html, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { LightElement } from "./light-element";
import "./virtual-list.css";

const SPARE_ROWS = 4;

/** A scrolling list that draws only the rows in view, and follows its end until scrolled back. */
@customElement("virtual-list")
export class VirtualList extends LightElement {
  @property({ type: Number }) count: number = 0;
  @property({ type: Number }) rowHeight: number = 24;
  @property({ attribute: false }) renderRow!: (index: number) => TemplateResult;

  private following: boolean = true;
  private readonly resizes: ResizeObserver = new ResizeObserver(() => this.requestUpdate());

  constructor() {
    super();
    this.addEventListener("scroll", () => {
      this.following = this.scrollTop + this.clientHeight >= this.scrollHeight - this.rowHeight;
      this.requestUpdate();
    });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.tabIndex = 0;
    this.resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizes.disconnect();
  }

  protected override render(): TemplateResult {
    const { count, rowHeight } = this;
    const shown = Math.min(count, Math.ceil(this.clientHeight / rowHeight) + SPARE_ROWS);
    const last = count - shown;
    const first = this.following ? last : Math.min(last, Math.floor(this.scrollTop / rowHeight));
    const style = `height: ${count * rowHeight}px; padding-top: ${first * rowHeight}px; grid-auto-rows: ${rowHeight}px`;
    return html`<div style=${style}>
      ${Array.from({ length: shown }, (_, row) => this.renderRow(first + row))}
    </div>`;
  }

  protected override updated(changed: PropertyValues<this>): void {
    const isResized = changed.has("count") || changed.has("rowHeight");
    if (this.following && isResized) this.scrollTop = this.scrollHeight;
  }
}
