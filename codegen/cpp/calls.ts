import ts from "typescript";
import type { FunctionDeclaration } from "../../runtime/api/declaration";
import { unwrap } from "../frontend/syntax";
import { calleeOf } from "../numbers/calls";
import { atom, binary, call, prefix, type Code } from "./code";
import { bitsOf, isNumberType, type NumberType } from "../numbers/number-types";
import { isFresh } from "../numbers/ownership";
import { isPrintCall } from "../numbers/printed";
import { within } from "../numbers/ranges";
import { isObject, type FunctionShape, type RecordShape } from "../numbers/shapes";
import { baseOf, type FunctionNode } from "../numbers/syntax";
import { EXACT, type Num } from "./arithmetic";
import { promoted } from "../targets/chip";
import { expression, lengthOf, memberOf, plain, valueFor } from "./expressions";
import { converted } from "./numbers";
import { printed, writtenByte } from "./printing";
import type { Writer } from "./writer";

/** The method that does a constructor's work, so that a struct can also exist before it has run. */
export const CONSTRUCTOR = "construct";

export function callOf(w: Writer, node: ts.CallExpression): Code {
  const api = w.facts.checked.declarationOf(node);
  if (isPrintCall(api?.name)) return printed(w, node).reduce((a, b) => binary(a, ",", b));
  if (api?.kind === "function" || api?.kind === "method") return apiCall(w, node, api);
  const callee = calleeOf(w.facts, node);
  const shape = w.facts.shapeOf(callee ?? node.expression) as FunctionShape;
  if (!callee || !ts.isMethodDeclaration(callee)) {
    const head = callee ? undefined : node.expression;
    return withArguments(
      w,
      node,
      shape,
      callee,
      head,
      (code) => code ?? plain(w, unwrap(node.expression)),
    );
  }
  const { expression: owner, name } = node.expression as ts.PropertyAccessExpression;
  return withArguments(w, node, shape, callee, owner, (code) =>
    memberOf(w, owner, name.text, code),
  );
}

/** `head` is worked out before the arguments, and `calleeFrom` makes of it what is called. */
function withArguments(
  w: Writer,
  node: ts.CallExpression | ts.NewExpression,
  { params }: FunctionShape,
  callee: FunctionNode | undefined,
  head: ts.Expression | undefined,
  calleeFrom: (head?: Code) => Code,
): Code {
  const nodes = params.map((_, i) => node.arguments?.[i] ?? callee!.parameters[i].initializer!);
  const values = nodes.map((each, i) => {
    const value = valueFor(w, each, params[i]);
    const isPassing =
      isObject(params[i]) && params[i].kind !== "list" && isFresh(w.facts, baseOf(each));
    return isPassing ? call(w.library.use("passing"), value) : value;
  });
  const first = head ? [head] : [];
  return w.inOrder(
    [...first, ...nodes],
    [...first.map((each) => expression(w, each)), ...values],
    (all) => {
      const args = all
        .slice(first.length)
        .flatMap((value, i) =>
          w.types.varies(params[i]) ? [value, lengthOf(w, nodes[i])] : [value],
        );
      return call(calleeFrom(head && all[0]), ...args);
    },
  );
}

export function newOf(w: Writer, node: ts.NewExpression): Code {
  const shape = w.facts.shapeOf(node);
  if (shape.kind === "native") return call(w.library.use(`new${shape.name}`));
  const constructor = calleeOf(w.facts, node);
  const callee = atom(`${w.types.record(shape as RecordShape)}().${CONSTRUCTOR}`);
  if (!constructor) return call(callee);
  const signature = w.facts.shapeOf(constructor) as FunctionShape;
  return withArguments(w, node, signature, constructor, undefined, () => callee);
}

function apiCall(w: Writer, node: ts.CallExpression, api: FunctionDeclaration<never>): Code {
  const nodes = node.arguments;
  // A macro takes its arguments as they come, and so does a function whose `int` has 32 bits.
  const takesAnySize = w.chip.int === "int32" || /^(bit|radians|degrees)/.test(api.name);
  const values = nodes.map((each, i) => {
    const { type } = api.params![i];
    if (!w.facts.termOf(each)) return expression(w, each);
    return converted(w, each, isNumberType(type) ? type : "int32", takesAnySize ? EXACT : "stored");
  });
  if (api.kind === "function")
    return w.inOrder(nodes, values, (args) => functionCall(w, api.name, args));
  const { expression: owner, name } = node.expression as ts.PropertyAccessExpression;
  return w.inOrder([owner, ...nodes], [expression(w, owner), ...values], ([object, ...args]) =>
    call(memberOf(w, owner, name.text, object), ...args),
  );
}

function functionCall(w: Writer, name: string, args: readonly Code[]): Code {
  const [first, second] = args as Num[];
  const cast = (type: NumberType, code: Code): Code => prefix(`(${type}_t)`, code);
  if (name === "Serial.write") return writtenByte(w, first);
  const { mostMicroseconds = Infinity } = w.chip;
  if (name === "delayMicroseconds" && !within(first.range, 0, mostMicroseconds))
    w.library.use("longMicroseconds");
  if (name === "bit" || name === "bitRead") {
    const width = name === "bit" ? 32 : bitsOf(promoted(first.type, w.chip));
    const isInside = within((second ?? first).range, 0, width - 1);
    const code = call(isInside ? name : w.library.use(`${name}Checked`), ...args);
    return name === "bit" ? code : cast("uint8", code);
  }
  const helper = w.library.find(name);
  const given = helper?.needsBrackets ? args.map(({ text }) => atom(`(${text})`)) : args;
  const code = call(w.library.use(name), ...given);
  return helper?.cast ? prefix(`(${helper.cast})`, code) : code;
}
