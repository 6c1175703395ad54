import type ts from "typescript";
import type { Declaration } from "../../runtime/api/declaration";
import type { Package } from "../../runtime/api/package";
import type { Environment } from "../../runtime/environment/environment";
import type { DeviceKind } from "../../runtime/kernel/device-kind";
import { hasErrors, isError, type Problem } from "../../runtime/problem";
import { words } from "../../runtime/words";
import { flattenChains } from "./chains";
import { problemsFrom, typeProblems } from "./diagnostics";
import { deadHandlers } from "./handlers/dead-handlers";
import { shortenNarrowing } from "./narrowing";
import { compiledPackages, filesOf } from "./package-files";
import { refusedNames } from "./refused-names";
import { rejectionsIn, unreadableSyntax, weigh, type Rejection } from "./rules/static-typescript";
import { isStackOverflow, OUT_OF_STACK, tooDeep, tooLong, tooLongAName } from "./size-limits";
import { apiDeclarationAt, createProgram, declaringNode, parseProgram } from "./ts-program";

/** A program as every back end reads it. */
export interface CheckedProgram {
  readonly environment: Environment;
  readonly kind: DeviceKind;
  readonly source: string;
  /** The main file. Empty if the source is past a limit. */
  readonly file: ts.SourceFile;
  /** Those that are compiled with it. */
  readonly packages: readonly Package[];
  /** Their files and then the main one, in the order in which they run. */
  readonly files: readonly ts.SourceFile[];
  /** Those that its author wrote. */
  readonly ownFiles: ReadonlySet<ts.SourceFile>;
  readonly checker: ts.TypeChecker;
  readonly problems: Problem[];
  /** Functions and classes that can't be compiled, but that nothing uses. */
  readonly leftOut: ReadonlySet<ts.Node>;
  /**
   * The API's declaration, a package's included, that an identifier, a property access, a call or a
   * `new` resolves to. An enum's member gives its enum.
   */
  declarationOf(node: ts.Node): Declaration | undefined;
}

/** What is wrong in one file. */
interface Findings {
  readonly problems: Problem[];
  /** Whether one is an error depends on what the whole program uses. */
  readonly rejections?: readonly Rejection[];
}

/** One mistake can set off many errors, and nobody reads them all. */
const MOST_PROBLEMS = 100;

export function checkProgram(source: string, environment: Environment): CheckedProgram {
  const refused = (problem: Problem): CheckedProgram => ({
    ...new Checking(parseProgram("", environment.kind), environment).unchecked,
    source,
    problems: [problem],
  });
  const obstacle = tooLong(source) ?? environment.extensions?.problems.find(isError);
  if (obstacle) return refused(obstacle);
  try {
    const file = parseProgram(source, environment.kind);
    const excess = excessIn(file, environment.kind);
    return excess ? refused(excess) : new Checking(file, environment).result();
  } catch (error) {
    if (!isStackOverflow(error)) throw error;
    return refused(OUT_OF_STACK);
  }
}

export function excessIn(file: ts.SourceFile, kind: DeviceKind): Problem | undefined {
  return tooDeep(file, kind) ?? tooLongAName(file);
}

/** All that is wrong with one of an environment's packages, whether or not a program uses it. */
export function problemsOfPackage(one: Package, environment: Environment): Problem[] {
  const { kind } = environment;
  if (kind.dialect === "cpp") return [oneFileOnly(kind)];
  return filesOf(one).flatMap((file) => {
    const { problems, rejections = [] } = findingsAlone(file, environment);
    return [...problems, ...rejections.map(({ problem }) => problem)];
  });
}

function oneFileOnly({ name: device }: DeviceKind): Problem {
  const message = words("A program for “{device}” is one file, and can't use packages.", {
    device,
  });
  return { severity: "error", message };
}

const known = new WeakMap<ts.SourceFile, Findings>();

/** A package must make sense with no program, and so it is checked only once. */
function findingsAlone(file: ts.SourceFile, environment: Environment): Findings {
  if (!known.has(file))
    known.set(file, new Checking(parseProgram("", environment.kind), environment).examine(file));
  return known.get(file)!;
}

class Checking {
  readonly unchecked: CheckedProgram;
  private readonly program: ts.Program;

  constructor(file: ts.SourceFile, environment: Environment) {
    this.program = createProgram(file, environment);
    const checker = this.program.getTypeChecker();
    const packages = compiledPackages(file, environment);
    const own = packages.filter(({ role }) => role === "own");
    this.unchecked = {
      environment,
      kind: environment.kind,
      source: file.text,
      file,
      packages,
      files: [...packages.flatMap(filesOf), file],
      ownFiles: new Set([...own.flatMap(filesOf), file]),
      checker,
      problems: [],
      leftOut: new Set(),
      declarationOf(node: ts.Node): Declaration | undefined {
        const declaring = declaringNode(node, checker);
        return declaring && apiDeclarationAt(declaring, environment);
      },
    };
  }

  result(): CheckedProgram {
    const { environment, kind, files, ownFiles } = this.unchecked;
    if (kind.dialect === "cpp" && files.length > 1)
      return { ...this.unchecked, problems: [oneFileOnly(kind)] };
    const findings = files.map((file) =>
      ownFiles.has(file) ? this.examine(file) : findingsAlone(file, environment),
    );
    const rejections = findings.flatMap((each) => each.rejections ?? []);
    const { problems: rejected, leftOut } = weigh(rejections, files);
    // Nobody can act on a warning about another author's code.
    const ownNames = [...ownFiles].map(({ fileName }) => fileName);
    const found = [...rejected, ...findings.flatMap(({ problems }) => problems)].filter(
      ({ severity, place }) =>
        severity === "error" || !place?.file || ownNames.includes(place.file),
    );
    const dead = hasErrors(found) ? [] : deadHandlers(this.unchecked);
    const errorsFirst = [...found, ...dead].sort((a, b) => a.severity.localeCompare(b.severity));
    return { ...this.unchecked, leftOut, problems: errorsFirst.slice(0, MOST_PROBLEMS) };
  }

  /** Each stage runs only if those before it found nothing, since it would only echo them. */
  examine(file: ts.SourceFile): Findings {
    const { program, unchecked } = this;
    const { environment, kind } = unchecked;
    const isStatic = kind.dialect === "static-typescript";
    flattenChains(file);
    let problems = problemsFrom(program.getSyntacticDiagnostics(file), file);
    if (problems.length === 0 && isStatic) problems = unreadableSyntax(file);
    if (problems.length === 0) {
      shortenNarrowing(file, () => createProgram(unchecked.file, environment).getTypeChecker());
      problems = typeProblems(program, file, kind);
    }
    if (problems.length === 0) problems = refusedNames(file, unchecked);
    return problems.length === 0 && isStatic ? rejectionsIn(file, unchecked) : { problems };
  }
}
