import * as Blockly from "blockly/core";
import {
  isRecord,
  readMadeVariables,
  type BlockJson,
  type WorkspaceJson,
} from "../catalogue/stored";
import { shaped } from "../base/shaped-block";
import { madeVariablesOf, setMadeVariables } from "../names/made-variables";
import { silently, stackFrom, wholeOrNothing } from "../base/edits";
import { placeStacks, separateStacks } from "../base/placing";
import { mirroredX } from "../base/direction";

/** Why a block is grey when it is under no hat. It is worked out anew, and never saved. */
const LOOSE = "ORPHANED_BLOCK";

/** In characters of JSON: about 200 blocks. A larger stack would hold up the user's typing. */
const LARGEST_AHEAD = 20_000;

// Never stopped: measuring a word makes the browser work out the styles of all that is new.
Blockly.utils.dom.startTextWidthCache();

/** A stack's JSON without its position. */
function contentOf(stack: BlockJson): string {
  return JSON.stringify({ ...stack, x: undefined, y: undefined });
}

function isPlaced({ x, y }: BlockJson): boolean {
  return Number.isFinite(x) && Number.isFinite(y);
}

function stacksIn(json: WorkspaceJson): BlockJson[] {
  const stored = json.blocks?.blocks;
  return Array.isArray(stored) ? stored.filter((stack) => isRecord(stack)) : [];
}

export function unplacedIn(json: WorkspaceJson): "none" | "some" | "all" {
  const stacks = stacksIn(json);
  return stacks.every(isPlaced) ? "none" : stacks.some(isPlaced) ? "some" : "all";
}

/** Whether each stack lies where it lay before. */
export function keepsPlaces(after: WorkspaceJson, before: WorkspaceJson): boolean {
  const placeOf = ({ id, x, y }: BlockJson): string => `${id} ${x} ${y}`;
  const places = new Set(stacksIn(before).map(placeOf));
  return stacksIn(after).every((stack) => places.has(placeOf(stack)));
}

function isHat(block: Blockly.Block): boolean {
  return shaped(block).layout.shape === "hat";
}

function withoutLoose(top: BlockJson): BlockJson {
  for (let block: BlockJson | undefined = top; block; block = block.next?.block) {
    block.disabledReasons = block.disabledReasons?.filter((reason) => reason !== LOOSE);
    if (!block.disabledReasons?.length) delete block.disabledReasons;
  }
  return top;
}

/** Loads and saves a workspace a stack at a time, leaving alone those that have not changed. */
export class Stacks {
  /** What each stack was last built from or saved as, in the order that its code may rest on. */
  private known: Map<Blockly.Block, { json: BlockJson; content: string }> = new Map();
  /** Those that have been built, and not yet given a place. */
  private readonly unplaced: Set<Blockly.Block> = new Set();
  private grey: Set<Blockly.Block> = new Set();
  private rest: WorkspaceJson = {};
  private failed: BlockJson[] = [];

  constructor(private readonly workspace: Blockly.WorkspaceSvg) {}

  /** The stacks that threw while being built. They are not shown, but they are still saved. */
  get unbuilt(): readonly BlockJson[] {
    return this.failed;
  }

  /** Stacks without a position are laid out within `width`. */
  load(json: WorkspaceJson, width: number): void {
    const wanted = stacksIn(json);
    this.rest = { ...json, blocks: undefined };
    delete this.rest.madeVariables;
    this.failed = [];
    this.quickly(() => {
      setMadeVariables(this.workspace, readMadeVariables(json));
      const kept = this.keepOnly(wanted);
      this.known = new Map();
      const unplaced = wanted.flatMap((stack) => {
        const top = kept.get(stack) ?? this.build(stack);
        if (!top) return [];
        this.known.set(top, { json: stack, content: contentOf(stack) });
        if (isPlaced(stack))
          top.moveTo(new Blockly.utils.Coordinate(mirroredX(stack.x!, this.workspace), stack.y!));
        return !isPlaced(stack) && this.unplaced.has(top) ? top : [];
      });
      this.unplaced.clear();
      Blockly.renderManagement.triggerQueuedRenders();
      placeStacks(unplaced, width);
    });
  }

  /** Does the slow part of a later `load`, a stack at each step. Until then, don't `save`. */
  *buildAhead(json: WorkspaceJson): Generator<void> {
    const wanted = stacksIn(json);
    const kept = this.quickly(() => this.keepOnly(wanted));
    for (const stack of wanted) {
      const content = contentOf(stack);
      if (kept.has(stack) || content.length > LARGEST_AHEAD) continue;
      yield;
      this.quickly(() => {
        const top = this.build(stack);
        if (top) this.known.set(top, { json: stack, content });
        Blockly.renderManagement.triggerQueuedRenders();
      });
    }
  }

  /** A stack that is as it was keeps its object, so that the steps to undo share it. */
  save(): WorkspaceJson {
    const before = this.known;
    this.known = new Map();
    const tops = new Set(this.workspace.getTopBlocks(false) as Blockly.Block[]);
    const inOrder = new Set([...[...before.keys()].filter((top) => tops.has(top)), ...tops]);
    const saved = [...inOrder].flatMap((top) => {
      const state = Blockly.serialization.blocks.save(top, { addCoordinates: true });
      if (!state) return [];
      // Blockly would count from the right edge of the view, which depends on the window.
      state.x = Math.round(mirroredX(top.getRelativeToSurfaceXY().x, this.workspace));
      const fresh = withoutLoose(state);
      const [old, content] = [before.get(top), contentOf(fresh)];
      const isSame = old?.content === content && old.json.x === fresh.x && old.json.y === fresh.y;
      const json = isSame ? old.json : fresh;
      this.known.set(top, { json, content });
      return json;
    });
    const madeVariables = madeVariablesOf(this.workspace);
    return {
      ...this.rest,
      ...(madeVariables && { madeVariables }),
      blocks: { languageVersion: 0, blocks: [...saved, ...this.failed] },
    };
  }

  greyLoose(): void {
    const loose = this.workspace.getTopBlocks(false).filter((top) => !isHat(top));
    const grey = new Set<Blockly.Block>(loose.flatMap(stackFrom));
    silently(() => {
      for (const block of new Set([...this.grey, ...grey])) {
        if (!block.disposed) block.setDisabledReason(grey.has(block), LOOSE);
      }
    });
    this.grey = grey;
  }

  /** Returns whether any had to move. */
  separateHats(): boolean {
    Blockly.renderManagement.triggerQueuedRenders();
    return silently(() => separateStacks(this.workspace.getTopBlocks(false).filter(isHat)));
  }

  private keepOnly(wanted: readonly BlockJson[]): Map<BlockJson, Blockly.BlockSvg> {
    const byId = new Map(wanted.map((stack) => [stack.id, stack]));
    const kept = new Map<BlockJson, Blockly.BlockSvg>();
    for (const top of this.workspace.getTopBlocks(false)) {
      const stack = byId.get(top.id);
      if (stack && this.known.get(top)?.content === contentOf(stack)) kept.set(stack, top);
      else top.dispose();
    }
    for (const top of this.known.keys()) {
      if (!top.disposed) continue;
      this.known.delete(top);
      this.unplaced.delete(top);
    }
    return kept;
  }

  private build(json: BlockJson): Blockly.BlockSvg | undefined {
    try {
      const unplaced = { ...json, x: 0, y: 0 };
      const top = wholeOrNothing(this.workspace, () =>
        Blockly.serialization.blocks.appendInternal(unplaced, this.workspace),
      );
      this.unplaced.add(top);
      return top as Blockly.BlockSvg;
    } catch (error) {
      console.warn(error);
      this.failed.push(json);
      return undefined;
    }
  }

  private quickly<T>(change: () => T): T {
    this.workspace.setResizesEnabled(false);
    try {
      return silently(change);
    } finally {
      this.workspace.setResizesEnabled(true);
    }
  }
}
