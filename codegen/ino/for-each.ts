// `for (item : list)`, which is also what FOREACH_FACE is read as.
import type { Node } from "web-tree-sitter";
import { atom } from "../cpp/code";
import { declared, isAuto, specifiedType } from "./declarators";
import { BORROWED, changes, type Touched } from "./effects";
import { expression } from "./expressions";
import { braced, line, type Line } from "./lines";
import { keptInLines } from "./order";
import { field, hasWord, parts, unbracketed } from "./parse";
import { itemOf, pinned } from "./places";
import { ZERO } from "./pointers";
import type { Reader } from "./reader";
import { refuse } from "./refusals";
import { blockLines } from "./statements";
import { ownValue } from "./storing";
import { isObject, isPlain, OFFSET, typeText } from "./types";
import { valueOf } from "./values";
import { localText, subjectFor, variableOf } from "./variables";

function isChangedIn(body: Node, name: string): boolean {
  return body.descendantsOfType(["assignment_expression", "update_expression"]).some((change) => {
    const [target] = parts(change);
    return unbracketed(target).text === name;
  });
}

export function forEachLines(r: Reader, node: Node): Line[] {
  const list = expression(r, field(node, "right"));
  const body = field(node, "body");
  if (list.type.kind !== "list" || list.type.length === undefined)
    return refuse(field(node, "right"), "types");
  const { element } = list.type;
  const written = declared(
    r,
    isAuto(node) ? element : specifiedType(r, node),
    field(node, "declarator"),
  );
  const { type, borrows, name = refuse(node, "syntax") } = written;
  const own = r.variableName(name);
  const root = subjectFor(r, name, type);
  const isChanged = isChangedIn(body, name.text) || r.findings.has("cell", root.key);
  /** `watched` is what must stay as it is, for this way of writing the loop to be right. */
  const loop = (head: string, first: Line[] = [], watched?: Touched): Line[] => {
    const [lines, span] = r.effects.during(() => blockLines(r, body));
    r.effects.afterwards(() => {
      if (watched && changes(r.effects.of(span), [watched])) r.findings.add("changing", root.key);
    });
    return braced(node, `for (${head})`, [...first, ...lines]);
  };
  const isFaces = list.text === "FACES";
  if (isFaces && isChanged) {
    const start = localText(r, name, own, type, ZERO);
    const { text } = r.lookUp(name.text)!;
    return loop(`${start}; ${text} < FACE_COUNT; ${text}++`);
  }
  const isSame = typeText(type) === typeText(element);
  // `for … of` shares an object and copies a plain value, which is right for a name that is only read.
  const isAsWritten = isObject(type) ? borrows : !isPlain(type) || !borrows;
  const isOnlyRead = hasWord(node, "const") && !r.findings.has("changing", root.key);
  if (isSame && !isChanged && (isAsWritten || isOnlyRead)) {
    const variable = variableOf(r, own, type, root, name);
    const isShared = isObject(type) || type.kind === "list";
    r.declare(name, {
      ...variable,
      ...(isShared && { root: BORROWED }),
      ...(isFaces && { range: { min: 0, max: 5 } }),
    });
    const watched = isObject(type) ? { root: list.root } : itemOf(list, ZERO, node);
    return loop(`const ${own} of ${list.text}`, [], isAsWritten ? undefined : watched);
  }
  const before: Line[] = [];
  const fixed = pinned(r, list, keptInLines(before, node), node);
  const index = valueOf(atom(r.fresh(`${name.text}Index`)), OFFSET);
  const head = `let ${index.text} = 0; ${index.text} < ${fixed.text}.length; ${index.text}++`;
  const each = itemOf(fixed, index, node);
  r.reserve(each.text);
  if (borrows && isSame) r.declare(name, each);
  const first =
    borrows && isSame
      ? []
      : [line(node, localText(r, name, own, type, ownValue(r, each, type, node)))];
  return [...before, ...loop(head, first)];
}
