import ts from "typescript";
import { isAccess, isStep, operatorOf, unwrap, type Step } from "../frontend/syntax";
import { assignment, atom, item, prefix, suffix, type Code } from "./code";
import { bitsOf } from "../numbers/number-types";
import { num, type Num } from "./arithmetic";
import { initialiser, plain, valueFor } from "./expressions";
import { combined, convert, converted, operandBits } from "./numbers";
import type { Writer } from "./writer";

/** The expressions that say which place a target is: `i` and `j` in `grid[i][j].x`. */
function wayTo(target: ts.Expression): ts.Expression[] {
  const node = unwrap(target);
  if (!isAccess(node)) return ts.isCallExpression(node) ? [node] : [];
  return [
    ...wayTo(node.expression),
    ...(ts.isElementAccessExpression(node) ? [node.argumentExpression] : []),
  ];
}

export function assign(w: Writer, { left, right }: ts.BinaryExpression): Code {
  const target = plain(w, unwrap(left));
  const shape = w.facts.shapeOf(left);
  if (shape.kind === "list" && ts.isArrayLiteralExpression(unwrap(right))) {
    const [place, fresh] = ["place", "fresh"].map((name) => w.names.fresh(name));
    const statements = [
      `auto& ${place} = ${target.text};`,
      `${w.types.declare(shape, fresh)} = ${initialiser(w, right, shape)};`,
    ];
    return w.inPlace(statements, atom(`${w.library.use("copyList")}(${place}, ${fresh})`));
  }
  const value = valueFor(w, right, shape);
  const changesTarget = shape.kind === "number" && w.effects.disturbs(right, left);
  if (!changesTarget && !w.effects.clash([...wayTo(left), right]))
    return assignment(target, "=", value);
  const [place, held] = ["place", "value"].map((name) => w.names.fresh(name));
  const statements = [`auto& ${place} = ${target.text};`, `auto ${held} = ${item(value)};`];
  return w.inPlace(statements, assignment(atom(place), "=", atom(held)));
}

/** `x += y`, `x++` and their kin. */
export function update(w: Writer, node: ts.BinaryExpression | Step, isUsed: boolean): Num {
  const term = w.facts.updates.get(node)!;
  const operator = term.operation;
  const [left, right] = ts.isBinaryExpression(node) ? [node.left, node.right] : [node.operand];
  const storage = w.ranges.storage(term.inputs[0]);
  const [leftBits, rightBits] = operandBits(operator, bitsOf(storage));
  const by = right ? converted(w, right, term.type, rightBits) : w.maths.whole(1);
  const result = (code: Code): Num => num(code, storage, w.ranges.of(term.inputs[0]));
  const changed = (old: Code): [Num, Num] => {
    const current = num(old, storage, w.ranges.before(term));
    const operand = convert(w, current, term.type, leftBits);
    const value = combined(w, term, operand, operator, by, bitsOf(storage), true);
    return [current, convert(w, value, storage, "stored")];
  };

  const target = plain(w, unwrap(left));
  const [current, value] = changed(target);
  const givesOld = isUsed && ts.isPostfixUnaryExpression(node);
  const clashes = right !== undefined && w.effects.clash([left, right]);
  if (!clashes && value.operands?.[0] === current) {
    const sign = operatorOf(node);
    if (isStep(node) && value.operands[1] === by) {
      return result(
        ts.isPostfixUnaryExpression(node) ? suffix(target, sign) : prefix(sign, target),
      );
    }
    if (!givesOld)
      return result(assignment(target, `${operator.replace(">>>", ">>")}=`, value.operands[1]));
  }
  if (!clashes && !givesOld && w.effects.of(left).writes.size === 0)
    return result(assignment(target, "=", value));
  const [place, old, fresh] = ["place", "old", "value"].map((name) => w.names.fresh(name));
  const statements = [
    `auto& ${place} = ${target.text};`,
    `auto ${old} = ${place};`,
    `auto ${fresh} = ${item(changed(atom(old))[1])};`,
    `${place} = ${fresh};`,
  ];
  return result(w.inPlace(statements, atom(givesOld ? old : place)));
}
