// The top level of a sketch: its declarations and its functions.
import type { Node } from "web-tree-sitter";
import { LineError } from "../../runtime/problem";
import { Findings } from "./findings";
import { definitionOf, functionBody, functionDeclarator } from "./functions";
import { line, tidy, type Line } from "./lines";
import { field, parts } from "./parse";
import type { Reader } from "./reader";
import { refuse } from "./refusals";
import { statementLines } from "./statements";

const DECLARATIONS =
  /^(declaration|(enum|struct|class)_specifier|type_definition|alias_declaration)$/;

export function programLines(r: Reader, root: Node): Line[] {
  const nodes = parts(root);
  const nameOf = (node: Node): string | undefined => {
    const declarator = functionDeclarator(node);
    return declarator && field(declarator, "declarator").text.replace(/\s/g, "");
  };
  for (const node of nodes) {
    const name = nameOf(node);
    if (name) r.functions.set(name, [...(r.functions.get(name) ?? []), node]);
  }
  const topLines = (node: Node): Line[] => {
    if (node.type === "expression_statement" && parts(node).length === 0) return [];
    if (DECLARATIONS.test(node.type)) return statementLines(r, node);
    const name = node.type === "function_definition" ? nameOf(node) : undefined;
    if (!name) return refuse(node, "construct");
    definitionOf(r, name);
    return name.includes("::")
      ? []
      : [r.later(node, () => functionBody(r, node, `function ${r.nameFor(name)}`))];
  };
  const top = r.comments.among(nodes, 0, Infinity, topLines);
  if (!definitionOf(r, "setup") && !definitionOf(r, "loop")) refuse(root, "noSketch");
  const lines: Line[] = [];
  for (const each of top) {
    const body = each.standsFor === undefined ? [each] : r.unfinished.get(each.standsFor)!();
    // What a function hoists goes above the comments that describe it.
    let above = lines.length;
    while (r.hoisted.length > 0 && /^\s*(\/\/|\/\*.*\*\/$)/.test(lines[above - 1]?.text ?? ""))
      above--;
    if (r.hoisted.length > 0) lines.splice(above, 0, ...r.hoisted.splice(0), line(root, ""));
    for (const part of body) lines.push(part);
    if (each.standsFor !== undefined && each.text) lines.push({ ...each, text: each.text.trim() });
  }
  return tidy([...lines, ...r.comments.between(0, Infinity)]);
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
      if (findings.count === known) return [lines, r.warnings];
    } catch (error) {
      if (findings.count === known || !(error instanceof LineError)) throw error;
    }
  }
  return refuse(root, "handedOn");
}
