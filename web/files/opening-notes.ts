import { hasErrors, type Problem } from "../../runtime/problem";
import { say } from "../../speech/reader";
import { showMessage } from "../widgets/dialog";

/** Says what was changed or left out as a project was opened, if anything was. */
export async function showOpeningNotes(problems: readonly Problem[]): Promise<void> {
  if (problems.length === 0) return;
  const notes = problems.map(({ message }) => say(message));
  if (!hasErrors(problems)) return showMessage(say("Good to know"), notes.join("\n\n"));
  const comfort = say("The rest of the project is open.");
  await showMessage(say("Part of this project is left out"), [...notes, comfort].join("\n\n"));
}
