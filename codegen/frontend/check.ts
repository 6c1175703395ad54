import type ts from "typescript";
import type { Declaration } from "../../runtime/api/declaration";
import type { Package } from "../../runtime/api/package";
import type { Environment } from "../../runtime/environment/environment";
import type { DeviceKind } from "../../runtime/kernel/device-kind";
import { followsFirmware } from "../../runtime/language/firmware/follows";
import { hasErrors, isError, type Place, type Problem } from "../../runtime/problem";
import { verbatim } from "../../runtime/words";
import { flattenChains } from "./chains";
import { problemsFrom, stopsMakeCode, typeProblems } from "./diagnostics";
import { deadHandlers } from "./handlers/dead-handlers";
import { shortenNarrowing } from "./narrowing";
import { compiledPackages, filesOf, forgetOwnFiles, visiblePackages } from "./package-files";
import { nameIsNeeded, putDownToCall } from "./package-problems";
import { outlineOf, partAt, Reach, type Outline } from "./reach";
import { refusedNames } from "./refused-names";
import { rejectionsIn, unreadableSyntax, weigh, type Rejection } from "./rules/static-typescript";
import { keptForPackages, settle } from "./settled";
import { isStackOverflow, OUT_OF_STACK, tooDeep, tooLong, tooLongAName } from "./size-limits";
import { placeAt } from "./syntax";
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
  /** The declarations in extensions that the program never gets to, and that nothing need look at. */
  readonly unreached: ReadonlySet<ts.Node>;
  /** Where the extensions' code ends, if they and the program have been joined into one file. */
  readonly extensionsEnd?: number;
  /** For a place in an extension. Absent if only the extension's own top level leads there. */
  readonly callLeadingTo: (inside: Place) => Place | undefined;
  /** Moves a problem that lies in an extension to that call, and names the extension. */
  readonly putDownToCall: <P extends Problem>(problem: P) => P;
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
  /** For an extension's file that could be read. */
  readonly outline?: Outline;
  /** The problems that count only if the program reaches their part. */
  readonly ifReached?: ReadonlySet<Problem>;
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
    forgetOwnFiles(environment);
    const file = parseProgram(source, environment.kind);
    const excess = excessIn(file, environment.kind);
    return excess ? refused(excess) : checkFile(file, environment);
  } catch (error) {
    if (!isStackOverflow(error)) throw error;
    return refused(OUT_OF_STACK);
  }
}

/** For a file that is known to be within the limits. */
export function checkFile(file: ts.SourceFile, environment: Environment): CheckedProgram {
  return new Checking(file, environment).result();
}

export function excessIn(file: ts.SourceFile, kind: DeviceKind): Problem | undefined {
  return tooDeep(file, kind) ?? tooLongAName(file);
}

/** Only the build sees this. The check alone can't tell what has a C++ form, or fits a tile. */
const NOT_BUILT_IN: Problem = {
  severity: "error",
  message: verbatim("A device whose programs become C++ has no built-in packages."),
};

/** All that is wrong with one of an environment's packages, whether or not a program uses it. */
export function problemsOfPackage(one: Package, environment: Environment): Problem[] {
  if (one.role === "builtIn" && environment.kind.dialect === "cpp") return [NOT_BUILT_IN];
  return filesOf(one).flatMap((file) => {
    const { problems, rejections = [] } = findingsAlone(file, environment);
    return [...problems, ...rejections.map(({ problem }) => problem)];
  });
}

const known = new WeakMap<ts.SourceFile, Findings>();
const withNoProgram = new WeakMap<Environment, Checking>();

/** A package must make sense with no program, and so it is checked only once. */
function findingsAlone(file: ts.SourceFile, environment: Environment): Findings {
  if (!known.has(file)) {
    if (!withNoProgram.has(environment))
      withNoProgram.set(environment, new Checking(parseProgram("", environment.kind), environment));
    try {
      known.set(file, withNoProgram.get(environment)!.examine(file));
    } catch (error) {
      if (!isStackOverflow(error)) throw error;
      known.set(file, { problems: [{ ...OUT_OF_STACK, place: placeAt(file, 0, 0) }] });
    }
    settle(file);
  }
  return known.get(file)!;
}

const declarationIn = keptForPackages((node: ts.Node, { checker, environment }: CheckedProgram) => {
  const declaring = declaringNode(node, checker);
  return declaring && apiDeclarationAt(declaring, environment);
});

class Checking {
  readonly unchecked: CheckedProgram;
  private readonly program: ts.Program;
  private readonly extensionFiles: ReadonlySet<ts.SourceFile>;

  constructor(file: ts.SourceFile, environment: Environment) {
    this.program = createProgram(file, environment);
    const checker = this.program.getTypeChecker();
    const packages = compiledPackages(file, environment);
    const own = packages.filter(({ role }) => role === "own");
    this.extensionFiles = new Set(packages.filter(({ role }) => role === "used").flatMap(filesOf));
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
      unreached: new Set(),
      callLeadingTo: (): undefined => undefined,
      putDownToCall: <P>(problem: P): P => problem,
      declarationOf: (node): Declaration | undefined => declarationIn(node, this.unchecked),
    };
  }

  result(): CheckedProgram {
    const { environment, file, ownFiles, checker } = this.unchecked;
    const own = new Map([...ownFiles].map((each) => [each, this.examine(each)]));
    const findingsOf = (each: ts.SourceFile): Findings =>
      own.get(each) ?? findingsAlone(each, environment);
    const extensionFiles = [...this.extensionFiles];
    const outlines = extensionFiles.flatMap((each) => findingsOf(each).outline ?? []);
    const reach = new Reach(outlines, ownFiles, checker);
    const needed = environment.packages.filter(
      (one) => one.role === "builtIn" && filesOf(one).some((each) => reach.namedFiles.has(each)),
    );
    const packages =
      needed.length > 0 ? compiledPackages(file, environment, needed) : this.unchecked.packages;
    const files = [...packages.flatMap(filesOf), file];
    const findings = files.map((each) => reachedOnly(findingsOf(each), reach));
    const rejections = findings.flatMap((each) => each.rejections ?? []);
    const { problems: rejected, leftOut } = weigh(rejections, files);
    const checked: CheckedProgram = {
      ...this.unchecked,
      packages,
      files,
      leftOut,
      unreached: reach.unreached,
      callLeadingTo: (inside) => reach.callLeadingTo(inside),
      putDownToCall: (problem) => putDownToCall(problem, extensionFiles, reach),
    };
    const visible = visiblePackages(file, environment);
    // Nobody can act on a warning about another author's code.
    const ownNames = [...ownFiles].map(({ fileName }) => fileName);
    const found = [
      ...(environment.extensions?.problems ?? []),
      ...needed.filter((one) => !visible.includes(one)).map(nameIsNeeded),
      ...rejected,
      ...findings.flatMap(({ problems }) => problems),
    ].filter(
      ({ severity, place }) =>
        severity === "error" || !place?.file || ownNames.includes(place.file),
    );
    const dead = hasErrors(found) ? [] : deadHandlers(checked);
    const errorsFirst = [...found, ...dead].sort((a, b) => a.severity.localeCompare(b.severity));
    return { ...checked, problems: errorsFirst.slice(0, MOST_PROBLEMS).map(checked.putDownToCall) };
  }

  /** Each stage runs only if those before it found nothing, since it would only echo them. */
  examine(file: ts.SourceFile): Findings {
    const { program, unchecked } = this;
    const { environment, kind } = unchecked;
    const isStatic = kind.dialect === "static-typescript";
    flattenChains(file);
    let problems = problemsFrom(program.getSyntacticDiagnostics(file), file);
    if (problems.length === 0 && isStatic) problems = unreadableSyntax(file);
    if (problems.length > 0) return { problems };
    shortenNarrowing(file, () => createProgram(unchecked.file, environment).getTypeChecker());
    const keys = environment.packages.map(({ key }) => key);
    const typed = typeProblems(program, file, kind, keys);
    if (this.extensionFiles.has(file)) return this.examineParts(file, typed);
    problems = typed.length > 0 ? typed : refusedNames(file, unchecked);
    return problems.length === 0 && isStatic ? rejectionsIn(file, unchecked) : { problems };
  }

  /** One faulty part of an extension doesn't spoil the others, unless it would in MakeCode. */
  private examineParts(file: ts.SourceFile, typed: readonly Problem[]): Findings {
    const { unchecked } = this;
    const { kind, checker } = unchecked;
    const outline = outlineOf(file, checker);
    const problems = [...typed, ...refusedNames(file, unchecked)];
    const certain = new Set(followsFirmware(kind) ? typed.filter(stopsMakeCode) : []);
    const ifReached = new Set(problems.filter((each) => !certain.has(each)));
    const faulty = new Set(problems.map(({ place }) => partAt(outline, place!.start)));
    const isStatic = kind.dialect === "static-typescript";
    const rejections = isStatic ? rejectionsIn(file, unchecked, faulty).rejections : [];
    return { problems, rejections, outline, ifReached };
  }
}

function reachedOnly(findings: Findings, { origins }: Reach): Findings {
  const { outline, problems, rejections = [], ifReached } = findings;
  if (!outline) return findings;
  const isReached = ({ place }: Problem): boolean => origins.has(partAt(outline, place!.start));
  return {
    problems: problems.filter((each) => !ifReached?.has(each) || isReached(each)),
    rejections: rejections.filter(({ problem }) => isReached(problem)),
  };
}
