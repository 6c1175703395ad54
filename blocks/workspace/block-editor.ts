import * as Blockly from "blockly/core";
import type { Catalogue } from "../catalogue/catalogue";
import type { WorkspaceJson } from "../catalogue/stored";
import { takeStrayPastes } from "../clipboard/commands";
import { fillInput, useBlocks } from "../definitions/define-blocks";
import { shaped } from "../base/shaped-block";
import { MenuField } from "../fields/menu-field";
import { NameKeeper } from "../names/name-keeper";
import { DrawerFlyout } from "../toolbox/drawer-flyout";
import { Drawers } from "../toolbox/drawers";
import { openDrawer } from "../toolbox/extensions-row";
import "./block-editor.css";
import { contextOf, type Context, type Questions } from "../base/context";
import { mirrored, viewOf } from "../base/direction";
import { silently } from "../base/edits";
import { arrange, scaleFor, USUAL_SCALE, type Room } from "./arrange";
import { Marks } from "./marks";
import { newWorkspace } from "./new-workspace";
import { Stacks } from "./stacks";

export interface BlockListener {
  /** The blocks may have changed. Changes with the same `group` belong together. */
  changed(group: string): void;
  selected(id: string | undefined): void;
  /** “Clean up” has laid the stacks out anew, for this scale. */
  cleanedUp(scale: number): void;
  undo(): void;
  redo(): void;
}

export interface Viewport {
  /** From the side where reading starts. */
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

const VIEW_MARGIN = 16;

// Undoing is the program's affair, for text edits count too; and inputs are always inline.
for (const id of ["undoWorkspace", "redoWorkspace", "blockInline", "blockHelp"]) {
  Blockly.ContextMenuRegistry.registry.unregister(id);
}
Blockly.ShortcutItems.registerNavigationShortcuts();
Blockly.Scrollbar.scrollbarThickness = 12;

const options: Blockly.BlocklyOptions = {
  toolbox: { kind: "categoryToolbox", contents: [] },
  plugins: { flyoutsVerticalToolbox: DrawerFlyout },
  comments: true,
  collapse: true,
  disable: true,
  trashcan: false,
  modalInputs: false,
  grid: { spacing: 32, length: 2, colour: "#b9bedb" },
  move: { scrollbars: true, drag: true, wheel: true },
  zoom: { wheel: true, pinch: true, startScale: USUAL_SCALE, minScale: 0.2, maxScale: 2 },
};

/** A Blockly workspace with our toolbox. It shows the blocks of one program at a time. */
export class BlockEditor {
  readonly workspace: Blockly.WorkspaceSvg;
  readonly stacks: Stacks;
  readonly marks: Marks;
  private readonly drawers: Drawers;
  private readonly nameKeeper: NameKeeper;
  /** The group of the changes that have not been reported yet. */
  private unreported?: string;
  /** Whether one of those changes could make a name mean something else. */
  private touchesNames: boolean = false;
  private readonly disposal: AbortController = new AbortController();
  private offered?: readonly string[];
  /** The one that the scroll position was set for. */
  private viewWidth: number = 0;

  constructor(
    host: HTMLElement,
    private readonly questions: Questions,
    private readonly listener: BlockListener,
  ) {
    const workspace = (this.workspace = newWorkspace(host, options));
    workspace.MAX_UNDO = 0;
    workspace.undo = (redo): void => (redo ? listener.redo() : listener.undo());
    workspace.cleanUp = (): void => {
      const scale = this.arrange();
      this.showStart(scale);
      listener.cleanedUp(scale);
    };
    workspace.addChangeListener((event) => this.onEvent(event));
    this.followTyping();
    if (workspace.RTL) this.holdRightEdge();
    takeStrayPastes(workspace, this.disposal.signal);
    this.stacks = new Stacks(workspace);
    this.marks = new Marks(workspace);
    this.drawers = new Drawers(workspace);
    this.nameKeeper = new NameKeeper(workspace);
  }

  /** Empties the workspace, for a program of this kind of device. */
  open(catalogue: Catalogue): void {
    this.load({});
    const visit = Blockly.utils.idGenerator.genUid();
    useBlocks(this.workspace, { catalogue, questions: this.questions, visit });
    this.drawers.stock(catalogue, this.offered);
  }

  /** Reduces the toolbox to some types of block, or makes it whole again. */
  offer(types: readonly string[] | undefined): void {
    if (types === this.offered) return;
    this.offered = types;
    const context = contextOf(this.workspace) as Context | undefined;
    if (context) this.drawers.stock(context.catalogue, types);
  }

  /** The first that has blocks of one of these packages. */
  openDrawerOf(keys: readonly string[]): void {
    const { packages } = contextOf(this.workspace).catalogue.environment;
    const declared = packages.filter(({ key }) => keys.includes(key)).flatMap(({ api }) => api);
    const ids = declared.flatMap((each) => ("block" in each && each.block?.category.id) || []);
    openDrawer(this.workspace, [...new Set(ids)]);
  }

  /** The keyboard stays on its block, if that is still there. */
  load(json: WorkspaceJson): void {
    const focus = Blockly.getFocusManager();
    const hadFocus = focus.getFocusedTree() === this.workspace;
    const id = Blockly.getSelected()?.id;
    this.interrupt();
    if (hadFocus) focus.focusNode(this.workspace);
    this.stacks.load(json, this.room.width / this.workspace.scale);
    this.stacks.greyLoose();
    this.nameKeeper.loaded(json);
    const block = hadFocus && id !== undefined && this.workspace.getBlockById(id);
    if (block) focus.focusNode(block);
  }

  /** Ends whatever the user is in the middle of. */
  interrupt(): void {
    if (Blockly.KeyboardMover.mover.isMoving()) Blockly.KeyboardMover.mover.abortMove();
    this.workspace.cancelCurrentGesture();
    this.workspace.hideChaff();
  }

  set locked(locked: boolean) {
    if (locked === this.workspace.isReadOnly()) return;
    if (locked) this.interrupt();
    this.workspace.setIsReadOnly(locked);
    (this.workspace.getToolbox() as Blockly.Toolbox).HtmlDiv!.inert = locked;
  }

  get viewport(): Viewport {
    const { scrollX, scrollY, scale } = this.workspace;
    return { x: this.workspace.RTL ? this.viewWidth - scrollX : scrollX, y: scrollY, scale };
  }

  set viewport({ x, y, scale }: Viewport) {
    this.workspace.setScale(scale);
    this.viewWidth = this.measureView();
    this.workspace.scroll(this.workspace.RTL ? this.viewWidth - x : x, y);
  }

  /** Lays all stacks out for a reader, and returns the scale at which they fit the view. */
  arrange(): number {
    const { workspace, room } = this;
    Blockly.renderManagement.triggerQueuedRenders();
    workspace.setResizesEnabled(false);
    const scale = silently(() => arrange(workspace.getTopBlocks(false), room));
    workspace.setResizesEnabled(true);
    this.marks.drawNotes();
    return scale;
  }

  /** The scale at which the stacks fit the view best where they lie. */
  get fittingScale(): number {
    const { workspace, room } = this;
    return scaleFor(
      workspace.getTopBlocks(false),
      workspace.getBlocksBoundingBox().getWidth(),
      room,
    );
  }

  /** Shows the top left of the program. */
  showStart(scale: number = this.fittingScale): void {
    const { left, top } = mirrored(this.workspace.getBlocksBoundingBox(), this.workspace);
    this.viewport = { x: VIEW_MARGIN - left * scale, y: VIEW_MARGIN - top * scale, scale };
  }

  /** Brings a stack's head to the top of the view, and all its width into it if that fits. */
  showStack(id: string): void {
    const stack = this.workspace.getBlockById(id);
    if (!stack) return;
    const { left, top, right } = mirrored(stack.getBoundingRectangle(), this.workspace);
    const { x, scale } = this.viewport;
    const fitting = Math.min(x, VIEW_MARGIN + this.room.width - right * scale);
    const start = VIEW_MARGIN - left * scale;
    this.viewport = { x: Math.max(fitting, start), y: VIEW_MARGIN - top * scale, scale };
  }

  /** Shows a stack, and takes the keyboard there. */
  goTo(id: string): void {
    const stack = this.workspace.getBlockById(id);
    this.workspace.hideChaff();
    if (stack) Blockly.getFocusManager().focusNode(stack);
    this.showStack(id);
  }

  /** The highest stack that has its head in view, unless the view is at the program's start. */
  get stackBeingRead(): string | undefined {
    const { top } = viewOf(this.workspace);
    if (top <= this.workspace.getBlocksBoundingBox().top) return undefined;
    const stacks = this.workspace.getTopBlocks(true);
    return (stacks.find((each) => each.getBoundingRectangle().top >= top) ?? stacks.at(-1))?.id;
  }

  zoom(steps: number): void {
    this.workspace.zoomCenter(steps);
  }

  resize(): void {
    Blockly.svgResize(this.workspace);
    this.marks.drawNotes();
  }

  dispose(): void {
    this.interrupt();
    this.unreported = undefined;
    this.disposal.abort();
    silently(() => this.workspace.dispose());
  }

  /** When the view changes size, Blockly holds its left edge, and the program's start slides away. */
  private holdRightEdge(): void {
    const { workspace } = this;
    const resize = workspace.resize.bind(workspace);
    workspace.resize = (): void => {
      const { x, y } = this.viewport;
      resize();
      if (this.viewWidth === this.measureView()) return;
      this.viewWidth = this.measureView();
      workspace.scroll(this.viewWidth - x, y);
    };
  }

  private get room(): Room {
    const { width, height } = this.workspace.getMetricsManager().getViewMetrics();
    const lost = 2 * VIEW_MARGIN + Blockly.Scrollbar.scrollbarThickness;
    return { width: Math.max(0, width - lost), height: Math.max(0, height - lost) };
  }

  private measureView(): number {
    return this.workspace.getMetricsManager().getViewMetrics().width;
  }

  /** The end of the drag comes as an event of its own. */
  private get isDraggingBlock(): boolean {
    return this.workspace.getTopBlocks(false).some((top) => top.isDragging());
  }

  private onEvent(event: Blockly.Events.Abstract): void {
    if (event instanceof Blockly.Events.Selected) this.listener.selected(event.newElementId);
    if (event instanceof Blockly.Events.BlockDrag) {
      this.workspace.getInjectionDiv().classList.toggle("dragging-block", event.isStart);
    } else if (event.isUiEvent) {
      return;
    }
    if (event instanceof Blockly.Events.BlockMove && event.oldParentId && event.oldInputName) {
      const parent = this.workspace.getBlockById(event.oldParentId);
      if (parent) silently(() => fillInput(shaped(parent), event.oldInputName!));
    }
    if (event instanceof Blockly.Events.BlockChange) this.openNewComment(event);
    this.touchesNames ||= !this.isOnlyMoveOrValue(event);
    // Blockly hands its events over in a batch.
    queueMicrotask(() => this.report());
    this.unreported ||= event.group;
  }

  private isOnlyMoveOrValue(event: Blockly.Events.Abstract): boolean {
    const { BlockMove, BlockChange, BlockFieldIntermediateChange } = Blockly.Events;
    if (event instanceof BlockMove) return !event.oldParentId && !event.newParentId;
    if (event instanceof BlockChange && event.element === "field") {
      const field = this.workspace.getBlockById(event.blockId!)?.getField(event.name!);
      return !(field instanceof MenuField);
    }
    return event.isUiEvent || event instanceof BlockFieldIntermediateChange;
  }

  /** Blockly tells of a key only after the next frame, and never of an Escape that takes it back. */
  private followTyping(): void {
    const [editors, { signal }] = [Blockly.WidgetDiv.getDiv()!, this.disposal];
    let group = "";
    const report = (): void => {
      group = Blockly.Events.getGroup() || group;
      this.unreported ||= group;
      this.report();
    };
    editors.addEventListener("input", report, { signal });
    editors.addEventListener("keydown", ({ key }) => key === "Escape" && report(), { signal });
  }

  /** Blockly adds only its icon, which a child would have to find and click. */
  private openNewComment({ element, oldValue, blockId }: Blockly.Events.BlockChange): void {
    if (element !== "comment" || oldValue !== null) return;
    const icon = this.workspace.getBlockById(blockId!)?.getIcon(Blockly.icons.IconType.COMMENT);
    void icon?.setBubbleVisible(true);
  }

  private report(): void {
    const group = this.unreported;
    if (group === undefined || this.isDraggingBlock) return;
    this.unreported = undefined;
    try {
      if (this.touchesNames) this.nameKeeper.edited();
      this.stacks.greyLoose();
    } finally {
      // Whatever went wrong, the edit must be saved or be known not to be.
      this.touchesNames = false;
      this.listener.changed(group);
    }
    this.marks.drawNotes();
  }
}
