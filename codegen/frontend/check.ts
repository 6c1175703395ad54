import type ts from "typescript";
import type { Declaration } from "../../runtime/api/declaration";
import type { DeviceKind } from "../../runtime/kernel/device-kind";
import { hasErrors, type Problem } from "../../runtime/problem";
import { flattenChains } from "./chains";
import { problemsFrom, typeProblems } from "./diagnostics";
import { apiDeclarationAt, createProgram, declaringNode, parseProgram } from "./environment";
import { deadHandlers } from "./handlers/dead-handlers";
import { shortenNarrowing } from "./narrowing";
import { refusedNames } from "./refused-names";
import { rejections, unreadableSyntax } from "./rules/static-typescript";
import { isStackOverflow, OUT_OF_STACK, tooDeep, tooLong, tooLongAName } from "./size-limits";

/** A program as every back end reads it. */
export interface CheckedProgram {
  readonly kind: DeviceKind;
  readonly source: string;
  /** Empty if the source is past a limit. */
  readonly file: ts.SourceFile;
  readonly checker: ts.TypeChecker;
  readonly problems: Problem[];
  /** Functions and classes that can't be compiled, but that nothing uses. */
  readonly leftOut: ReadonlySet<ts.Node>;
  /**
   * The API's declaration, a library's included, that an identifier, a property access, a call or a
   * `new` resolves to. An enum's member gives its enum.
   */
  declarationOf(node: ts.Node): Declaration | undefined;
}

/** One mistake can set off many errors, and nobody reads them all. */
const MOST_PROBLEMS = 100;

export function checkProgram(source: string, kind: DeviceKind): CheckedProgram {
  const refused = (problem: Problem): CheckedProgram => ({
    ...checkFile(parseProgram("", kind), kind),
    source,
    problems: [problem],
  });
  const long = tooLong(source);
  if (long) return refused(long);
  try {
    const file = parseProgram(source, kind);
    const excess = tooDeep(file, kind) ?? tooLongAName(file);
    return excess ? refused(excess) : checkFile(file, kind);
  } catch (error) {
    if (!isStackOverflow(error)) throw error;
    return refused(OUT_OF_STACK);
  }
}

/** Each stage runs only if those before it found nothing, since it would only echo them. */
function checkFile(file: ts.SourceFile, kind: DeviceKind): CheckedProgram {
  const program = createProgram(file, kind);
  const checker = program.getTypeChecker();
  flattenChains(file);
  const declarationOf = (node: ts.Node): Declaration | undefined => {
    const declaring = declaringNode(node, checker);
    return declaring && apiDeclarationAt(declaring, kind);
  };
  const source = file.text;
  const checked: CheckedProgram = {
    kind,
    source,
    file,
    checker,
    problems: [],
    leftOut: new Set(),
    declarationOf,
  };
  const isStatic = kind.dialect === "static-typescript";
  let problems = problemsFrom(program.getSyntacticDiagnostics(file), file);
  if (problems.length === 0 && isStatic) problems = unreadableSyntax(file);
  if (problems.length === 0) {
    shortenNarrowing(file, () => createProgram(file, kind).getTypeChecker());
    problems = typeProblems(program, file, kind);
  }
  if (problems.length === 0) problems = refusedNames(checked);
  const found = problems.length === 0 && isStatic ? rejections(checked) : { problems };
  const dead = hasErrors(found.problems) ? [] : deadHandlers(checked);
  const errorsFirst = [...found.problems, ...dead].sort((a, b) =>
    a.severity.localeCompare(b.severity),
  );
  return { ...checked, ...found, problems: errorsFirst.slice(0, MOST_PROBLEMS) };
}
