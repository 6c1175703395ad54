import { conditionsOf } from "../../runtime/kernel/conditions";
import { say } from "../../speech/reader";
import type { Project } from "../../src/project/project";
import { isSameData } from "../../src/project/same-data";
import type { Workbench } from "../workbench/workbench";
import { replayFailure } from "../checks/run-checks";
import { confirm, showMessage } from "../widgets/dialog";
import type { Attempt } from "./step-check";

function layoutOf(project: Project): unknown {
  const { devices, faults = {} } = project;
  const seats = devices.map(({ id, program, at, turn = 0, heading = 0, robot, wanders }) => [
    id,
    program,
    at,
    turn,
    heading,
    robot,
    !!wanders,
  ]);
  return [seats, { ...conditionsOf(project), faults }];
}

/** Says why a step's check fails, and offers to replay the run in which it did. */
export async function explainMiss(workbench: Workbench, attempt: Attempt): Promise<void> {
  const { check, marks, tried } = attempt;
  const [result] = marks.checks;
  const error = marks.problems.find(({ severity }) => severity === "error");
  if (error) return showMessage(say("Not yet"), say(error.message));
  if (!result.failure) return;
  const why = say(result.failure.message) + (result.clue ? ` ${say(result.clue)}` : "");
  if (result.failure.cause === "check") return showMessage(say("Not yet"), why);
  if (!isSameData(layoutOf(tried), layoutOf(workbench.project))) {
    const where = say("The lesson has played your program on the devices that it began with.");
    return showMessage(say("Not yet"), `${where}\n\n${why}`);
  }
  const text = `${say("The lesson has played your program to try it.")}\n\n${why}`;
  if (await confirm(say("Not yet"), text, say("Show me"))) replayFailure(workbench, check, result);
}
