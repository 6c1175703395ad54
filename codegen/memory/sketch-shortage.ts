import ts from "typescript";
import { shortage, tooManyBytes, type Demand, type Shortage } from "../../runtime/memory/shortage";
import { words, type Words } from "../../runtime/words";
import { placeOf } from "../frontend/syntax";
import { together, type Load, type Stacks } from "./stacks";

/** With a stack of its own, a target has two places that can be full. This is the fuller. */
function demandOf({ target, sizes, deepest }: Stacks): Demand & Load {
  const demand = (load: Load, room: number): Demand & Load => ({
    ...load,
    target,
    needed: load.bytes,
    room,
  });
  if (!target.stack) return demand(together(sizes.fixed, deepest), target.room);
  return deepest.bytes > target.stack
    ? demand(deepest, target.stack)
    : demand(sizes.fixed, target.room);
}

function shrink({ name, initializer }: ts.VariableDeclaration): Words {
  const variable = name.getText();
  return initializer && ts.isArrayLiteralExpression(initializer)
    ? words("Make “{variable}” shorter, or give its numbers a smaller type, such as uint8.", {
        variable,
      })
    : words("Make “{variable}” smaller, or use fewer variables.", { variable });
}

const FEWER_TEXTS = words("Use fewer or shorter texts.");

/** A warning on the largest variable, if the variables and the calls don't fit one of the targets. */
export function sketchShortage(stacks: readonly Stacks[]): Shortage | undefined {
  const demands = stacks.map(demandOf);
  const node = demands.find(({ needed, room }) => needed > room)?.largest?.node;
  return shortage(
    demands,
    tooManyBytes,
    node ? shrink(node) : FEWER_TEXTS,
    node && placeOf(node.name),
  );
}
