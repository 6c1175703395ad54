// Plays a program for a little while before it is exported, to see whether it outgrows the device.
import { compileProgram } from "../../codegen/compile";
import type { Input } from "../../runtime/kernel/plan";
import { shortagesSeen } from "../../runtime/memory/shortage";
import type { Problem } from "../../runtime/problem";
import type { Program } from "../project/project";
import { openRunner } from "./sandbox";

const PLAY_MS = 20_000;
const STEP_MS = 100;
/** A program that never pauses is slow to run, and an export shouldn't wait for all of it. */
const PATIENCE_MS = 1500;

/** What is tried on each kind of device, one after the other, a second apart. */
const BOARD_MOVES = ["click A", "click B", "click AB", "gesture shake"];
const MOVES: Readonly<Partial<Record<string, readonly string[]>>> = {
  microbit: BOARD_MOVES,
  calliope: BOARD_MOVES,
  panel: ["click 0", "click 1"],
  blinks: ["click"],
};

/** The warnings about memory that only a run can give. The program runs alone, in the sandbox. */
export async function rehearse(
  source: Program,
  board: string | undefined = source.board,
): Promise<Problem[]> {
  const { program } = compileProgram({ ...source, board });
  const budget = (program as { budget?: import("../../runtime/memory/budget").Budget })?.budget;
  if (!program || (!budget?.heap && !budget?.recursions.length)) return [];
  const inputs = (MOVES[source.device] ?? []).map((move, i): Input => {
    const [action, ...args] = move.split(" ");
    return { time: 1000 * (i + 1), device: "1", action, args };
  });
  const runner = await openRunner(false);
  const devices = [{ id: "1", program: source.id, at: [0, 0] as const }];
  runner.start({ seed: 1, programs: [program], devices }, inputs, 0);
  const deadline = performance.now() + PATIENCE_MS;
  for (let time = STEP_MS; time <= PLAY_MS && performance.now() < deadline; time += STEP_MS)
    runner.runUntil(time);
  return shortagesSeen(runner.report().warnings, source.id).map((each) => ({
    ...each,
    device: undefined,
  }));
}
