// The top level of a sketch: its declarations and its functions.
import type { Node } from "web-tree-sitter";
import { LineError } from "../../runtime/problem";
import { isConstructMethod } from "./classes";
import { Findings } from "./findings";
import {
  callablesOf,
  CONSTRUCTORS,
  fullNameOf,
  noteFunction,
  plainFunctionLines,
} from "./functions";
import { findLateGlobals, openingLines } from "./globals";
import { line, tidy, type Line } from "./lines";
import { field, parts } from "./parse";
import { spaceOf, type Reader } from "./reader";
import { refuse } from "./refusals";
import { statementLines } from "./statements";

const DECLARATIONS =
  /^(declaration|(enum|struct|class|union)_specifier|type_definition|(alias|using|static_assert)_declaration)$/;

function spaceIn(namespace: Node, outer: string): string {
  return `${outer}${field(namespace, "name").text.replace(/\s/g, "")}::`;
}

function noteFunctions(r: Reader, parent: Node, space: string): void {
  for (const node of parts(parent)) {
    if (node.type === "namespace_definition")
      noteFunctions(r, field(node, "body"), spaceIn(node, space));
    const name = node.type === "type_definition" ? undefined : fullNameOf(node, space);
    if (!name) continue;
    const isConstructor = spaceOf(name) !== space && isConstructMethod(node);
    noteFunction(r, isConstructor ? spaceOf(name) + CONSTRUCTORS : name, node);
  }
}

/** These are written where they are used, so no local there may hide a name in them. */
function reserveDistantNames(r: Reader, root: Node): void {
  const types = ["optional_parameter_declaration", "field_declaration", "qualified_identifier"];
  for (const node of root.descendantsOfType(types)) {
    const isGlobal = node.text.startsWith("::");
    for (const each of isGlobal ? [node] : node.childrenForFieldName("default_value"))
      r.reserve(each.text);
  }
}

function spaceLines(r: Reader, parent: Node, start: number, end: number): Line[] {
  const { space } = r;
  return r.comments.among(parts(parent), start, end, (node) => {
    if (node.type === "expression_statement" && parts(node).length === 0) return [];
    if (node.type === "namespace_definition") {
      const body = field(node, "body");
      return r.within(spaceIn(node, space), Infinity, () =>
        spaceLines(r, body, body.startIndex, body.endIndex),
      );
    }
    if (DECLARATIONS.test(node.type)) return statementLines(r, node);
    const name = node.type === "function_definition" ? fullNameOf(node, space) : undefined;
    if (!name) return refuse(node, "construct");
    // A method is written with its class.
    if (r.types.get(spaceOf(name).slice(0, -"::".length))?.kind === "record") return [];
    if (name.endsWith(CONSTRUCTORS)) refuse(node, "syntax");
    return [
      r.later(node, () => {
        const callable = callablesOf(r, name).find(({ definition }) => definition.id === node.id)!;
        return plainFunctionLines(r, callable, node.startIndex);
      }),
    ];
  });
}

/** The code of each function. One that is refused doesn't stop the rest, which may explain it. */
function finished(r: Reader): Map<number, { hoisted: Line[]; body: Line[] }> {
  const done = new Map<number, { hoisted: Line[]; body: Line[] }>();
  let refusal: LineError | undefined;
  for (const [key, read] of r.unfinished) {
    try {
      const body = read();
      done.set(key, { body, hoisted: r.hoisted.splice(0) });
    } catch (error) {
      if (!(error instanceof LineError)) throw error;
      refusal ??= error;
    }
  }
  if (refusal) throw refusal;
  return done;
}

const LATE = "// C++ works these out last, once every variable above has its first value.";

function programLines(r: Reader, root: Node): Line[] {
  noteFunctions(r, root, "");
  reserveDistantNames(r, root);
  const top = spaceLines(r, root, 0, Infinity);
  if (["setup", "loop"].every((name) => callablesOf(r, name).length === 0))
    refuse(root, "noSketch");
  const opening = openingLines(r);
  const lines: Line[] = r.hoisted.splice(0);
  const functions = finished(r);
  for (const each of top) {
    const { body, hoisted } = functions.get(each.standsFor!) ?? { body: [each], hoisted: [] };
    // What a function hoists goes above the comments that describe it.
    let above = lines.length;
    while (hoisted.length > 0 && /^\s*(\/\/|\/\*.*\*\/$)/.test(lines[above - 1]?.text ?? ""))
      above--;
    if (hoisted.length > 0) lines.splice(above, 0, ...hoisted, line(root, ""));
    for (const part of body) lines.push(part);
    if (each.standsFor !== undefined && each.text) lines.push({ ...each, text: each.text.trim() });
  }
  findLateGlobals(r);
  r.effects.finish();
  const gap = line(root, "");
  return tidy([
    ...lines,
    ...r.comments.between(0, Infinity),
    ...[...r.helpers.values()].flatMap((helper) => [gap, ...helper.lines]),
    ...(r.lateLines.length > 0 ? [gap, line(root, LATE), ...r.lateLines] : []),
    ...opening,
  ]);
}

/** Each reading follows a pointer through at least one more function. */
const MOST_READINGS = 40;

/** The program's lines and the warnings. `newReader` gives a reader that shares nothing with the last. */
export function readProgram(root: Node, newReader: () => Reader): [Line[], Reader["warnings"]] {
  const findings = new Findings();
  for (let readings = 0; readings < MOST_READINGS; readings++) {
    const known = findings.count;
    const r = newReader();
    r.findings = findings;
    try {
      const lines = programLines(r, root);
      if (findings.count === known) return [lines, r.warnings.sort(([, a], [, b]) => a - b)];
    } catch (error) {
      if (findings.count === known || !(error instanceof LineError)) throw error;
    }
  }
  return refuse(root, "handedOn");
}
