// A package's code means the same whatever program goes with it. So what has been worked out about
// it is kept, and the checker that each edit brings need not go over it again.
import type ts from "typescript";

const settledFiles = new WeakSet<ts.SourceFile>();

/** For a package's file that has been checked. */
export function settle(file: ts.SourceFile): void {
  settledFiles.add(file);
}

/** The answer must not depend on the program, nor hold a type or a symbol, which are one checker's. */
export function keptForPackages<Node extends ts.Node, With, Answer>(
  find: (node: Node, given: With) => Answer,
): (node: Node, given: With) => Answer {
  const kept = new WeakMap<Node, { readonly answer: Answer }>();
  return (node, given) => {
    const known = kept.get(node);
    if (known) return known.answer;
    const answer = find(node, given);
    if (settledFiles.has(node.getSourceFile())) kept.set(node, { answer });
    return answer;
  };
}
