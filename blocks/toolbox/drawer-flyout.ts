import * as Blockly from "blockly/core";

const USUAL_SCALE = 0.8;
/** In a narrow pane, blocks shrink to this before they wrap. */
const WRAPPING_SCALE = 0.7;

Blockly.FlyoutButton.TEXT_MARGIN_X = 22;
Blockly.FlyoutButton.TEXT_MARGIN_Y = 13;
Blockly.FlyoutButton.BORDER_RADIUS = 10;

/** An open drawer. Its blocks keep their size however far the program is zoomed, and fit the pane. */
export class DrawerFlyout extends Blockly.VerticalFlyout {
  override readonly MARGIN: number = 16;
  override readonly GAP_Y: number = 14;
  /** The room that its scale was last worked out for. */
  private fittedTo: number = 0;

  /** How wide a block may be before it should wrap. */
  get blockRoom(): number {
    return this.room / WRAPPING_SCALE - this.margins;
  }

  override getFlyoutScale(): number {
    const widths = this.getContents().map((item) =>
      item.getElement().getBoundingRectangle().getWidth(),
    );
    this.fittedTo = this.room;
    return Math.min(USUAL_SCALE, this.room / (Math.max(0, ...widths) + this.margins));
  }

  override position(): void {
    if (this.isVisible() && this.fittedTo !== this.room) this.reflow();
    super.position();
  }

  /** Blockly has each block own its connections, of which a plain value draws none. */
  protected override updateAriaContext(): void {
    super.updateAriaContext();
    for (const block of this.workspace_.getTopBlocks()) {
      block.getFocusableElement().removeAttribute("aria-owns");
    }
  }

  /** In pixels. A hidden pane has none, and a scale of 0 would break Blockly's sums. */
  private get room(): number {
    const { width } = this.targetWorkspace.getMetricsManager().getViewMetrics();
    return Math.max(100, width - Blockly.Scrollbar.scrollbarThickness);
  }

  /** What Blockly adds to the widest block. */
  private get margins(): number {
    return this.MARGIN * 1.5 + this.tabWidth_;
  }
}
