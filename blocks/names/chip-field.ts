// A variable's name on the block that makes it. Dragging it out gives a block that reads it.
import * as Blockly from "blockly/core";
import { variableBlock } from "../catalogue/parts";
import { MenuField } from "../fields/menu-field";
import { contextOf } from "../base/context";
import { addBlock } from "../base/edits";
import { outlineOf } from "./naming";
import "./chip-field.css";

/** The chip on which a gesture began. */
const pressed = new WeakMap<Blockly.Gesture, ChipField>();

export class ChipField extends MenuField {
  override initView(): void {
    super.initView();
    this.fieldGroup_!.classList.add("chip-field");
  }

  override applyColour(): void {
    const block = this.getSourceBlock()!;
    const isLive = block.isEnabled() && !block.getInheritedDisabled();
    const { colour } = contextOf(block.workspace).catalogue.layoutOf("variable_get").category;
    this.borderRect_?.setAttribute("fill", isLive ? colour : "transparent");
  }

  protected override onMouseDown_(event: PointerEvent): void {
    super.onMouseDown_(event);
    const { workspace, isInFlyout } = this.getSourceBlock() as Blockly.BlockSvg;
    const gesture = workspace.getGesture();
    if (gesture && !isInFlyout) pressed.set(gesture, this);
  }

  /** A new block that reads the variable, lying on the chip. */
  peelOff(): Blockly.BlockSvg {
    const { workspace, id } = this.getSourceBlock() as Blockly.BlockSvg;
    const name = this.getValue()!;
    const isLocal = !outlineOf(workspace).bindingAt(id, this.name!)?.isGlobal;
    const { left, right, top } = this.getSvgRoot()!.getBoundingClientRect();
    const corner = new Blockly.utils.Coordinate(workspace.RTL ? right : left, top);
    const { x, y } = Blockly.utils.svgMath.screenToWsCoordinates(workspace, corner);
    return addBlock(workspace, {
      ...variableBlock(name),
      extraState: isLocal ? { stray: name } : undefined,
      // As Blockly reads a stored place.
      x: workspace.RTL ? workspace.getWidth() - x : x,
      y,
    });
  }
}

export class ChipDragStrategy extends Blockly.dragging.BlockDragStrategy {
  protected override getTargetBlock(): Blockly.BlockSvg {
    const gesture = this.workspace.getGesture();
    const chip = gesture && pressed.get(gesture);
    if (!chip) return super.getTargetBlock();
    pressed.delete(gesture);
    return chip.peelOff();
  }
}
