// One “on start” may stand for statements that have handlers and functions between them in the text.
import type { BlockNode } from "../../blocks/catalogue/tree";

interface Link {
  readonly node: BlockNode;
  readonly order: number;
  readonly before?: Link;
}

/** The most statements whose places in the text agree with their order. The rest have been moved. */
function unmoved(nodes: readonly BlockNode[]): Map<BlockNode, number> {
  /** For each length, the chain of that length that ends at the earliest place. */
  const chains: Link[] = [];
  for (const node of nodes) {
    const { order } = node.state;
    if (order === undefined) continue;
    const length = chains.findLastIndex((last) => last.order <= order) + 1;
    chains[length] = { node, order, before: chains[length - 1] };
  }
  const links: Link[] = [];
  for (let link = chains.at(-1); link; link = link.before) links.push(link);
  return new Map(links.reverse().map(({ node, order }) => [node, order]));
}

/** A new or moved statement stays with the one above it. At the top or below a note, it goes with the next. */
function placesOf(nodes: readonly BlockNode[], start: number): number[] {
  const known = unmoved(nodes);
  const waiting = [...known.values()].reverse();
  let place = waiting.at(-1) ?? start;
  return nodes.map((node) => {
    if (!known.has(node)) return place;
    const own = waiting.pop()!;
    place = node.type === "comment" ? (waiting.at(-1) ?? own) : own;
    return own;
  });
}

/** A stack as it stands in the text: itself, or an “on start” for each run of its statements. */
export function runsOf(hat: BlockNode): BlockNode[] {
  const { type, state, bodies } = hat;
  if (type !== "on_start" || !state.scattered || state.order === undefined) return [hat];
  const runs = new Map<number, BlockNode[]>([[state.order, []]]);
  placesOf(bodies.DO, state.order).forEach((place, i) => {
    const order = Math.max(place, state.order!);
    if (!runs.get(order)?.push(bodies.DO[i])) runs.set(order, [bodies.DO[i]]);
  });
  return [...runs].map(([order, DO], i) => ({
    ...hat,
    ...(i > 0 && { id: undefined, comment: undefined, state: { order, gap: 0 } }),
    bodies: { DO },
  }));
}
