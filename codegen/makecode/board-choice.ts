// Decides which version of a board a file is for, and says what won't work on it.
import type { Problem } from "../../runtime/problem";
import { editorFor } from "../devices/editors";
import type { CheckedProgram } from "../frontend/check";
import type { MakeCodeEditor } from "../targets/editor";
import { describeNeeds, needsOf, type Use } from "./needs";

export interface BoardChoice {
  /** With the board's own package among its packages. */
  readonly editor: MakeCodeEditor;
  /** Absent where a file is for all of them. */
  readonly version?: string;
  readonly problems: Problem[];
}

/** Someone who has named their board hears only of what fails on that one. */
export function chooseBoard(checked: CheckedProgram, wanted?: string): BoardChoice {
  const editor = editorFor(checked.kind.id)!;
  const uses = needsOf(checked);
  const { boards } = editor;
  if (!boards) return { editor, problems: describeNeeds(uses, "warning") };
  const named = Object.keys(boards.packages).find((each) => each === wanted);
  const version = named ?? bestFor(uses, boards.preferred);
  const failing = uses.filter(({ need }) => !need.versions.includes(version));
  const fatal = failing.filter(({ need }) => need.isFatal);
  // What the other boards can't run at all says it all.
  const deciding = uses.filter(({ need }) => need.isFatal);
  const told = named ? failing : deciding.length > 0 ? [...deciding, ...failing] : uses;
  const problems =
    fatal.length > 0 ? describeNeeds(fatal, "error") : describeNeeds(told, "warning");
  const packages = [...editor.packages, boards.packages[version]];
  return { editor: { ...editor, packages }, version, problems };
}

function bestFor(uses: readonly Use[], preferred: readonly string[]): string {
  const suiting = (some: readonly Use[]): string | undefined =>
    preferred.find((version) => some.every(({ need }) => need.versions.includes(version)));
  return suiting(uses) ?? suiting(uses.filter(({ need }) => need.isFatal)) ?? preferred[0];
}
