// Keeps what only the blocks know when they are made anew from the text: where they lie, which are
// folded, and those that make no code because they are parked or turned off.
import type { Catalogue } from "../../blocks/catalogue/catalogue";
import {
  allBlocks,
  chain,
  isRecord,
  isTurnedOff,
  readState,
  stackIn,
  storedStacks,
} from "../../blocks/catalogue/stored";
import { byTextOrder, type BlockJson } from "../../blocks/catalogue/stored";
import { isLive, readTree } from "../../blocks/catalogue/tree";
import { sourceHash } from "../source-hash";
import { beginsWithBubbleOf, bubbleOf, restoreStartBubble, withBubbles } from "./bubbles";

type Pairs = Map<BlockJson, BlockJson>;

function sorted<T>(record: Readonly<Record<string, T>> | undefined): [string, T][] {
  return Object.entries(record ?? {}).sort(([a], [b]) => (a < b ? -1 : 1));
}

/** The stacks of a stored workspace, without any that is damaged. */
export function soundStacks(workspace: unknown, catalogue: Catalogue): BlockJson[] {
  const isSound = (top: BlockJson): boolean =>
    readTree({ blocks: { blocks: [top] } }, catalogue).faults.length === 0;
  return storedStacks(workspace).filter(isSound);
}

/** Pairs by each key in turn, and among blocks with the same key in their order. */
function pair(
  fresh: readonly BlockJson[],
  old: readonly BlockJson[],
  keys: readonly ((block: BlockJson) => string)[],
): Pairs {
  const pairs: Pairs = new Map();
  const free = new Set([...old].reverse());
  for (const keyOf of keys) {
    const byKey = new Map<string, BlockJson[]>();
    for (const block of free) {
      const key = keyOf(block);
      if (!byKey.get(key)?.push(block)) byKey.set(key, [block]);
    }
    for (const block of fresh) {
      const match = free.size > 0 && !pairs.has(block) && byKey.get(keyOf(block))?.pop();
      if (match && free.delete(match)) pairs.set(block, match);
    }
  }
  return pairs;
}

export class CarryOver {
  private readonly contents: Map<BlockJson, string> = new Map();
  /** The blocks that are turned off and have found their place again. */
  private readonly placed: Set<BlockJson> = new Set();

  constructor(private readonly catalogue: Catalogue) {}

  /** Gives the new hats the old ones' ids and places, and returns all the workspace's stacks. */
  stacks(hats: readonly BlockJson[], before: readonly BlockJson[]): BlockJson[] {
    const live = before.filter((top) => isLive(top, this.catalogue));
    const pairs = this.matchHats(
      hats,
      live.toSorted((a, b) => byTextOrder(a.extraState, b.extraState)),
    );
    const stacks = hats.map((hat) => {
      const old = pairs.get(hat);
      if (!old) return hat;
      // The editor leaves a stack alone that it gets back just as it saved it.
      const isSame = this.content(hat) === this.content(old) && placeOf(hat) === placeOf(old);
      restoreStartBubble(hat, old);
      this.inherit(hat, old);
      if (isSame && allBlocks([old]).every(({ id }) => id !== undefined)) return old;
      return old.x === undefined ? hat : Object.assign(hat, { x: old.x, y: old.y });
    });
    const taken = new Set(pairs.values());
    const isParked = (top: BlockJson): boolean =>
      !isLive(top, this.catalogue) ||
      (top.type === "on_start" && !taken.has(top) && !top.inputs?.DO && !top.icons);
    const homeless = live.flatMap((top) => this.turnedOffIn(top)).map(detached);
    return [...stacks, ...before.filter(isParked), ...homeless];
  }

  /** An “on start” with a comment is known by that. */
  private matchHats(fresh: readonly BlockJson[], old: readonly BlockJson[]): Pairs {
    const known: Pairs = new Map();
    const others = old.filter((start) => {
      if (start.type !== "on_start") return true;
      const hat = fresh.find((each) => !known.has(each) && beginsWithBubbleOf(each, start));
      return !hat || !known.set(hat, start);
    });
    return new Map([
      ...known,
      ...this.match(
        fresh.filter((hat) => !known.has(hat)),
        others,
      ),
    ]);
  }

  private match(fresh: readonly BlockJson[], old: readonly BlockJson[]): Pairs {
    const keys = [(block: BlockJson): string => this.content(block), headingOf];
    return pair(fresh, old, [...keys, kindOf]);
  }

  /** All that a block and those in it say, but not where it stands in the text. */
  private content(block: BlockJson): string {
    if (!this.contents.has(block)) {
      const { type, fields, icons, extraState, inputs } = block;
      const state = sorted({ ...readState(extraState), order: 0, gap: 0 });
      const inside = sorted(inputs).map(([name, connection]) => [
        name,
        stackIn(connection).map((each) =>
          isTurnedOff(each) ? "off" : [this.content(each), placeOf(each)],
        ),
      ]);
      const said = [type, sorted(fields), icons?.comment?.text, state, inside];
      this.contents.set(block, sourceHash(JSON.stringify(said)));
    }
    return this.contents.get(block)!;
  }

  private inherit(fresh: BlockJson, old: BlockJson): void {
    if (typeof old.id === "string") fresh.id = old.id;
    if (old.collapsed === true) fresh.collapsed = true;
    const [comment, bubble] = [fresh.icons?.comment, old.icons?.comment];
    if (comment && isRecord(bubble)) fresh.icons = { comment: { ...bubble, text: comment.text } };
    for (const [name, connection] of Object.entries(old.inputs ?? {})) {
      const olds = stackIn(connection);
      const written = olds.filter((each) => !isTurnedOff(each));
      let blocks = stackIn(fresh.inputs?.[name]);
      const hasBubbles = written.some(bubbleOf);
      if (hasBubbles) blocks = withBubbles(blocks, written, this.match(blocks, written));
      const pairs = this.match(blocks, written);
      for (const [block, match] of pairs) this.inherit(block, match);
      if (!hasBubbles && written.length === olds.length) continue;
      if (this.catalogue.layoutOf(fresh.type, fresh.extraState).parts[name]?.part !== "body")
        continue;
      (fresh.inputs ??= {})[name] = { block: chain(this.withTurnedOff(blocks, olds, pairs)) };
    }
  }

  /** Puts each block that is turned off back below the one that it followed. */
  private withTurnedOff(
    blocks: readonly BlockJson[],
    olds: readonly BlockJson[],
    pairs: Pairs,
  ): BlockJson[] {
    const below = new Map([...pairs.values()].map((old): [BlockJson, BlockJson[]] => [old, []]));
    const first: BlockJson[] = [];
    let followers = first;
    for (const old of olds) {
      followers = below.get(old) ?? followers;
      if (!isTurnedOff(old)) continue;
      followers.push(detached(old));
      this.placed.add(old);
    }
    return [...first, ...blocks.flatMap((each) => [each, ...(below.get(pairs.get(each)!) ?? [])])];
  }

  private turnedOffIn(block: BlockJson): BlockJson[] {
    const inside = Object.values(block.inputs ?? {}).flatMap(stackIn);
    return inside.flatMap((each) => {
      if (!isTurnedOff(each)) return this.turnedOffIn(each);
      return this.placed.has(each) ? [] : each;
    });
  }
}

function detached(block: BlockJson): BlockJson {
  const copy = { ...block };
  delete copy.next;
  return copy;
}

/** A top-level `let` is a `set` now, and older files hold it as a declaration. */
function kindOf({ type, fields }: BlockJson): string {
  return type === "variable_declare" && fields?.KIND === "let" ? "variable_set" : type;
}

function placeOf({ extraState }: BlockJson): string {
  return `${extraState?.order} ${extraState?.gap}`;
}

/** What can be read in a block's first row: a function's name, or an event's button. */
function headingOf({ type, fields, inputs }: BlockJson): string {
  const literals = sorted(inputs).map(([, connection]) => connection?.shadow?.fields);
  return JSON.stringify([type, fields?.NAME ?? sorted(fields), literals.filter(Boolean)]);
}
