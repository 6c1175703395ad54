// The habits of a text's writer, which the text that its blocks generate keeps up.
import ts from "typescript";
import type { TextStyle } from "../../blocks/catalogue/stored";
import { walk } from "../frontend/syntax";
import { INDENT } from "../generate/doc";
import { Lines } from "./lines";

/** Undefined for the generator's own style. */
export function styleOf(file: ts.SourceFile): TextStyle | undefined {
  const lines = new Lines(file);
  let indent: string | undefined;
  let semicolonLead = 0;
  walk(file, (node) => {
    if (ts.isExpressionStatement(node) || ts.isVariableStatement(node)) {
      semicolonLead += file.text[lines.spanOf(node).end - 1] === ";" ? 1 : -1;
    }
    if (indent !== undefined || !ts.isBlock(node) || node.statements.length === 0) return;
    const [outer, inner] = [node, node.statements[0]].map((each) =>
      lines.indentAt(each.getStart(file)),
    );
    indent = /^(\t| {2,4})$/.exec(inner.slice(outer.length))?.[0];
  });
  const style = {
    ...(indent && indent !== INDENT && { indent }),
    ...(semicolonLead > 0 && { semicolons: true }),
  };
  return Object.keys(style).length > 0 ? style : undefined;
}
