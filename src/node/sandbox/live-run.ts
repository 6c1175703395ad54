// A run of the CLI that keeps to the wall clock, because others are listening.
import { setTimeout as sleep } from "node:timers/promises";
import type { BenchPlan } from "../../../runtime/kernel/plan";
import type { Problem } from "../../../runtime/problem";
import { words, type Words } from "../../../runtime/words";
import type { RunnerHandle } from "./sandbox";
import type { BrokerAddress } from "../../cloud/address";
import { BrokerLink, cloudDevices } from "../../cloud/broker-link";
import { lineStateWords, type LineState } from "../../cloud/line";

const STEP_MS = 10;

export interface LiveRun {
  readonly runner: RunnerHandle;
  readonly plan: BenchPlan;
  readonly broker: BrokerAddress;
  readonly duration: number;
  /** Told of each change of the line's state as it happens. */
  readonly announce: (news: Words) => void;
}

/** Returns warnings about the line. A broker that is down never stops the run. */
export async function runLive({
  runner,
  plan,
  broker,
  duration,
  announce,
}: LiveRun): Promise<Problem[]> {
  const devices = cloudDevices(plan);
  const commands: (readonly string[])[] = [];
  const states: LineState[] = [];
  const link = new BrokerLink(broker, {
    command: (args): unknown => commands.push(args),
    changed: ({ state }): void => {
      if (state === states.at(-1)) return;
      states.push(state);
      announce(lineStateWords[state]);
    },
  });
  try {
    while (link.state === "connecting") await sleep(STEP_MS);
    const start = performance.now();
    for (let time = 0; time < duration;) {
      await sleep(STEP_MS);
      time = Math.min(Math.floor(performance.now() - start), duration);
      runner.runUntil(time);
      for (const args of commands.splice(0))
        for (const id of devices) runner.act(id, "command", args);
      link.forward(runner.takeMessages());
    }
  } finally {
    await link.close();
  }
  return warningsAbout(broker, states, link.lost).map((message) => ({
    severity: "warning",
    message,
  }));
}

function warningsAbout(
  { shown }: BrokerAddress,
  states: readonly LineState[],
  lost: number,
): Words[] {
  const down = words("The broker at {shown} could not be reached for all or part of the run.", {
    shown,
  });
  const losses = words("Messages that did not get to or from the broker: {lost}.", { lost });
  const refusals = (["refused", "deaf"] as const).filter((state) => states.includes(state));
  return [
    ...(states.includes("down") ? [down] : []),
    ...refusals.map((state) => lineStateWords[state]),
    ...(lost > 0 ? [losses] : []),
  ];
}
