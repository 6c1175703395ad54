// Where in the text each stack goes.
import { childrenOf, type BlockNode } from "../../blocks/catalogue/tree";
import type { DeviceKind } from "../../runtime/kernel/device-kind";
import { runsOf } from "./runs";

/** Made of literals and the API's own values, so it needs nothing that "on start" prepares. */
function isFixed(node: BlockNode | undefined): boolean {
  if (!node) return true;
  const isOwn = /^(variable|function|code|enum)_/.test(node.type);
  return !isOwn && childrenOf(node).every(isFixed);
}

/** Set-up may take long or never end, and a button has to work all the same. */
function listensFromTheStart({ declaration, values }: BlockNode): boolean {
  const wording = declaration && "block" in declaration ? declaration.block : undefined;
  return !!wording?.event && !wording.afterStart && Object.values(values).every(isFixed);
}

/**
 * Stacks that came from text keep their order. Of new ones, enums go first, then events, then
 * set-up, then the rest. A device with entry points handles no event before its set-up has ended.
 */
export function inProgramOrder(stacks: readonly BlockNode[], kind: DeviceKind): BlockNode[] {
  const hats = stacks.flatMap(runsOf);
  const setUp = hats.filter(({ type }) => type === "on_start" || type === "enum_define");
  const lastSetUp = setUp.reduce((last, { state }) => Math.max(last, state.order ?? -1), -1);
  const newStart = lastSetUp + 0.5;
  const firstStart = setUp
    .filter(({ bodies }) => bodies.DO?.some(({ type }) => type !== "comment"))
    .reduce((first, { state }) => Math.min(first, state.order ?? newStart), Number.MAX_VALUE);
  const placeOf = (hat: BlockNode): number => {
    if (hat.state.order !== undefined) return hat.state.order;
    if (hat.type === "enum_define") return -2;
    if (hat.type === "on_start") return newStart;
    return !kind.entryPoints && listensFromTheStart(hat) ? firstStart - 0.25 : Number.MAX_VALUE;
  };
  return hats.sort((a, b) => placeOf(a) - placeOf(b));
}
