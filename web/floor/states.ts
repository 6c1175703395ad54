import { deviceKind } from "../../runtime/devices";
import { toMicros, type Micros } from "../../runtime/kernel/clock";
import type { DeviceKind } from "../../runtime/kernel/device-kind";
import { startTimes } from "../../runtime/kernel/own-time";
import type { Problem } from "../../runtime/problem";
import type { Run } from "../running/run";
import type { State } from "./figure";

/** Whether each device of a run is running, at the moment that the run has come to. */
export class States {
  private readonly starts: ReadonlyMap<string, Micros>;

  constructor(readonly run: Run) {
    const { plan } = run;
    const kindOf = (program: string): DeviceKind =>
      deviceKind(plan.programs.find(({ id }) => id === program)!.device);
    this.starts = startTimes(plan, kindOf);
  }

  now(problems: readonly Problem[]): (device: string) => State {
    const { run, starts } = this;
    const off = new Set(run.faults.switchedOff);
    const errors = problems.filter(({ severity }) => severity === "error");
    const crashed = new Set(errors.map(({ device }) => device));
    return (id) => {
      if (off.has(id) || !run.has(id)) return "off";
      if (crashed.has(id)) return "crashed";
      return (starts.get(id) ?? 0) > toMicros(run.time) ? "waiting" : "on";
    };
  }
}
