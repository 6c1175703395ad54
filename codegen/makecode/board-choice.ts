// Decides which version of a board a file is for, and says what won't work on it.
import {
  calliopeVersions,
  type CalliopeVersion,
} from "../../runtime/devices/makecode/board-versions";
import type { Problem } from "../../runtime/problem";
import type { CheckedProgram } from "../frontend/check";
import { calliopePackages, editors, type MakeCodeEditor } from "./editors";
import { describeNeeds, needsOf, type Use } from "./needs";

export interface BoardChoice {
  /** With the board's own package among its packages. */
  readonly editor: MakeCodeEditor;
  /** Absent for the micro:bit, whose files are for both versions. */
  readonly version?: CalliopeVersion;
  readonly problems: Problem[];
}

/** The bench has a mini 3. Of the other two, a program for the mini 1 runs on both. */
const PREFERRED: readonly CalliopeVersion[] = ["mini-3", "mini-1"];

/** Someone who has named their board hears only of what fails on that one. */
export function chooseBoard(checked: CheckedProgram, wanted?: string): BoardChoice {
  const editor = editors.find(({ device }) => device === checked.kind.id)!;
  const uses = needsOf(checked);
  if (editor.device !== "calliope") return { editor, problems: describeNeeds(uses, "warning") };
  const named = calliopeVersions.find((each) => each === wanted);
  const version = named ?? bestFor(uses);
  const failing = uses.filter(({ need }) => !need.versions.includes(version));
  const fatal = failing.filter(({ need }) => need.isFatal);
  // What the other boards can't run at all says it all.
  const deciding = uses.filter(({ need }) => need.isFatal);
  const told = named ? failing : deciding.length > 0 ? [...deciding, ...failing] : uses;
  const problems =
    fatal.length > 0 ? describeNeeds(fatal, "error") : describeNeeds(told, "warning");
  const packages = [...editor.packages, calliopePackages[version]];
  return { editor: { ...editor, packages }, version, problems };
}

function bestFor(uses: readonly Use[]): CalliopeVersion {
  const suiting = (some: readonly Use[]): CalliopeVersion | undefined =>
    PREFERRED.find((version) => some.every(({ need }) => need.versions.includes(version)));
  return suiting(uses) ?? suiting(uses.filter(({ need }) => need.isFatal)) ?? PREFERRED[0];
}
