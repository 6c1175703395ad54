// Which versions of a board a program works on.
import ts from "typescript";
import type { Need } from "../../runtime/api/declaration";
import type { Place, Problem } from "../../runtime/problem";
import { joined, words } from "../../runtime/words";
import type { CheckedProgram } from "../frontend/check";
import { EventKeys } from "../frontend/handlers/event-keys";
import { lastWordOf, mentionsOf } from "../frontend/mentions";
import { placeOf, textAt } from "../frontend/syntax";

export interface Use {
  readonly name: string;
  readonly need: Need;
  readonly place: Place;
}

/** More names than this would bury the sentence. */
const MOST_NAMED = 4;

/** In the order of the text. One inside an extension is put down to the call that leads there. */
export function needsOf(checked: CheckedProgram): Use[] {
  const wanted = new Set(checked.environment.api.filter(({ needs }) => needs).map(lastWordOf));
  const values = new EventKeys(checked);
  const valueOf = (given: ts.Expression): unknown =>
    given.kind === ts.SyntaxKind.FalseKeyword ? false : values.valueOf(given);
  const uses = mentionsOf(checked, wanted).flatMap(
    ({ node, declaration: { name, needs: need } }) => {
      if (!need) return [];
      const { parent } = node;
      const args =
        ts.isCallExpression(parent) && parent.expression === node ? parent.arguments : [];
      if (need.when?.(...(args.map(valueOf) as never[])) === false) return [];
      const place = placeOf(node);
      const call = checked.callLeadingTo(place);
      return call
        ? { name: textAt(call, checked.files), need, place: call }
        : { name, need, place };
    },
  );
  return uses.sort((a, b) => a.place.line - b.place.line);
}

/** Whether a program can run at all on "v1" or "v2" of the micro:bit, or on "mini-1" to "mini-3". */
export function runsOn(checked: CheckedProgram, version: string): boolean {
  return needsOf(checked).every(({ need }) => !need.isFatal || need.versions.includes(version));
}

/** One problem for each need, on the line where it first arises, however many calls share it. */
export function describeNeeds(uses: readonly Use[], severity: Problem["severity"]): Problem[] {
  const sentences = new Set(uses.map(({ need }) => need.otherwise));
  return [...sentences].map((otherwise) => {
    const own = uses.filter(({ need }) => need.otherwise === otherwise);
    const seen = new Set<string>();
    const firsts = own.filter(({ name, place }, i) => {
      const isNew = !seen.has(name) && place.line !== own[i - 1]?.place.line;
      seen.add(name);
      return isNew;
    });
    const named = firsts
      .slice(0, MOST_NAMED)
      .map(({ name, place }) => words("{name} (line {line})", { name, line: place.line }));
    const calls = joined([joined(named, ", "), ...(firsts.length > MOST_NAMED ? ["…"] : [])]);
    const [{ need, place }] = own;
    const message = joined([
      words("This program needs {board}, for {calls}.", { board: need.board, calls }),
      otherwise,
    ]);
    return { severity, message, place };
  });
}
