import { msg } from "@lit/localize";
import type { Marks } from "../../src/checks/marks";
import type { Check } from "../../src/project/project";
import type { Workbench } from "../app/workbench";
import { replayFailure } from "../checks/run-checks";
import { say } from "../language";
import { confirm, showMessage } from "../widgets/dialog";

/** Says why a step's check fails, and offers to replay the run in which it did. */
export async function explainMiss(workbench: Workbench, check: Check, marks: Marks): Promise<void> {
  const [result] = marks.checks;
  const error = marks.problems.find(({ severity }) => severity === "error");
  if (error) return showMessage(msg("Not yet"), say(error.message));
  if (!result.failure) return;
  const text = `${msg("The lesson has played your program to try it.")}\n\n${say(result.failure.message)}`;
  if (await confirm(msg("Not yet"), text, msg("Show me"))) replayFailure(workbench, check, result);
}
