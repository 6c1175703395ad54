// The page's `msg()` texts, read from its source and spelled as de.json spells them.
import fs from "node:fs";
import ts from "typescript";
import { findFiles } from "../../scripts/build/find-files";

function textOf(node: ts.Expression): string {
  if (ts.isStringLiteralLike(node)) return node.text;
  if (!ts.isTaggedTemplateExpression(node) || node.tag.getText() !== "str") {
    throw new Error(`msg() takes a literal or a str template, not ${node.getText()}`);
  }
  if (!ts.isTemplateExpression(node.template)) return node.template.text;
  const { head, templateSpans } = node.template;
  return head.text + templateSpans.map(({ literal }, i) => `{${i}}${literal.text}`).join("");
}

export function pageMessages() {
  const texts = new Set<string>();
  const visit = (node: ts.Node) => {
    if (ts.isCallExpression(node) && node.expression.getText() === "msg") {
      texts.add(textOf(node.arguments[0]));
    }
    ts.forEachChild(node, visit);
  };
  for (const file of findFiles("web", ".ts")) {
    visit(ts.createSourceFile(file, fs.readFileSync(file, "utf8"), ts.ScriptTarget.Latest, true));
  }
  return [...texts].sort();
}
