// Warns of a handler that looks alive and can't run.
import ts from "typescript";
import type { Problem } from "../../../runtime/problem";
import { words, type Words } from "../../../runtime/words";
import type { CheckedProgram } from "../check";
import { placeAt, placeOf, walk } from "../syntax";
import { Course, sureCalls } from "./course";
import { EventKeys, type Listening } from "./event-keys";

const reasons = {
  replaced: (line: number): Words =>
    words(
      "This doesn't run: another one for the same event takes its place (line {line}). Put everything into one.",
      { line },
    ),
  replacedLater: (line: number): Words =>
    words(
      "This works only for a while: then another one for the same event takes its place (line {line}). Put everything into one.",
      { line },
    ),
  late: (line: number): Words =>
    words(
      "This never runs: the program stays in an endless loop before it gets here (line {line}). Use “forever” in place of that loop.",
      { line },
    ),
  blocked: (line: number): Words =>
    words(
      "This never runs: an endless loop keeps the device from looking for events (line {line}). The main loop repeats by itself, so put that code straight into it.",
      { line },
    ),
};

interface Death {
  readonly reason: keyof typeof reasons;
  /** The other handler, or the loop. */
  readonly cause: ts.Node;
}

interface Handler extends Listening {
  readonly call: ts.CallExpression;
}

export function deadHandlers(checked: CheckedProgram): Problem[] {
  const { file } = checked;
  return [...new Finder(checked).deaths()]
    .sort(([a], [b]) => a.pos - b.pos)
    .map(([call, { reason, cause }]) => ({
      severity: "warning",
      message: reasons[reason](placeOf(cause, file).line),
      place: placeAt(file, call.getStart(file), call.expression.end),
    }));
}

class Finder {
  private readonly dead: Map<ts.CallExpression, Death> = new Map();
  private readonly course: Course;
  private readonly keys: EventKeys;
  private readonly givesTurn: (statement: ts.Statement) => boolean;
  private readonly setsHandler: (statement: ts.Statement) => boolean;

  constructor(private readonly checked: CheckedProgram) {
    this.course = new Course(checked);
    this.keys = new EventKeys(checked);
    this.givesTurn = this.course.search((node) => this.mayWait(node));
    this.setsHandler = this.course.search((node) => this.takesHandler(node));
  }

  deaths(): ReadonlyMap<ts.CallExpression, Death> {
    walk(this.checked.file, (node) => {
      const hasStatements =
        ts.isSourceFile(node) ||
        ts.isBlock(node) ||
        ts.isModuleBlock(node) ||
        ts.isCaseOrDefaultClause(node);
      if (!hasStatements) return;
      this.findReplaced(node.statements, ts.isSourceFile(node));
      if (!this.checked.kind.entryPoints) this.findLate(node.statements);
    });
    if (this.checked.kind.entryPoints) this.findBlocked(this.checked.kind.entryPoints);
    return this.dead;
  }

  /**
   * A handler that had its turn before it was replaced, or that may stay, was meant that way. Not so
   * at the top level, whose order nobody sees in blocks.
   */
  private findReplaced(statements: readonly ts.Statement[], isTopLevel: boolean): void {
    /** Those set before this position have had a turn. */
    let lastTurn = -1;
    const living = new Map<string, Handler[]>();
    /** The device listens for the parts of an event only once, so the whole then outlasts them. */
    const inParts = new Set<string>();
    for (const statement of statements) {
      if (living.size > 0 && this.course.mayJumpAway(statement)) living.clear();
      if (living.size > 0 && this.givesTurn(statement)) lastTurn = statement.pos;
      for (const handler of this.handlersIn(statement)) {
        const { event, part, call } = handler;
        const earlier = living.get(event) ?? [];
        const rivals = earlier.filter((each) => !each.part || !part || each.part === part);
        if (part && inParts.has(event) && rivals.length > 0 && !rivals[0].part) {
          this.dead.set(call, { reason: "replaced", cause: rivals[0].call });
          continue;
        }
        for (const rival of rivals) {
          const reason = rival.call.pos < lastTurn ? "replacedLater" : "replaced";
          if (reason === "replaced" || isTopLevel)
            this.dead.set(rival.call, { reason, cause: call });
        }
        living.set(event, [...earlier.filter((each) => !rivals.includes(each)), handler]);
        if (part) inParts.add(event);
      }
    }
  }

  private findLate(statements: readonly ts.Statement[]): void {
    let loop: ts.Node | undefined;
    for (const statement of statements) {
      if (loop) this.blame(statement, { reason: "late", cause: loop });
      else loop = this.course.endlessLoopOf(statement);
    }
  }

  /** A device with entry points looks for events only between two calls of them. */
  private findBlocked(entryPoints: object): void {
    const { statements } = this.checked.file;
    const bodies = statements
      .filter(ts.isFunctionDeclaration)
      .flatMap(({ name, body }) =>
        body && Object.hasOwn(entryPoints, name?.text ?? "") ? body : [],
      );
    const all = [...statements, ...bodies];
    const loop = all.map((each) => this.course.endlessLoopOf(each)).find(Boolean);
    if (loop) for (const each of all) this.blame(each, { reason: "blocked", cause: loop });
  }

  /** Marks each call in a statement that sets a handler, itself or through a function. */
  private blame(statement: ts.Statement, death: Death): void {
    walk(statement, (node) => {
      if (ts.isFunctionLike(node)) return false;
      if (this.takesHandler(node)) this.dead.set(node, death);
      else if (ts.isExpressionStatement(node) && ts.isCallExpression(node.expression)) {
        if (this.setsHandler(node)) this.dead.set(node.expression, death);
        return false;
      }
      return true;
    });
  }

  private handlersIn(statement: ts.Statement): Handler[] {
    return sureCalls(statement).flatMap((call) => {
      const api = this.course.apiCall(call);
      const listening = api && this.keys.of(call, api);
      return listening ? { ...listening, call } : [];
    });
  }

  private takesHandler(node: ts.Node): node is ts.CallExpression & { __listens?: true } {
    const api = ts.isCallExpression(node) ? this.course.apiCall(node) : undefined;
    return !!api?.params?.some((param) => param.handler);
  }

  /** A call whose code is not known counts too. */
  private mayWait(node: ts.Node): boolean {
    if (!ts.isCallExpression(node)) return ts.isWhileStatement(node) || ts.isDoStatement(node);
    const api = this.course.apiCall(node);
    return api ? !!api.givesTurn : !this.course.bodyCalledBy(node);
  }
}
