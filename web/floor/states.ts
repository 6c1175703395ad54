import { deviceKind } from "../../runtime/devices";
import { toMicros, type Micros } from "../../runtime/kernel/clock";
import type { DeviceKind } from "../../runtime/kernel/device-kind";
import { faultsAfter } from "../../runtime/kernel/fault-inputs";
import type { Faults } from "../../runtime/kernel/faults";
import { lateStarts } from "../../runtime/kernel/start-times";
import type { Problem } from "../../runtime/problem";
import type { Run } from "../running/run";
import type { State } from "./figure";

/** Whether each device of a run is running, at the moment that the run has come to. */
export class States {
  private readonly starts: ReadonlyMap<string, Micros>;
  private faults: Faults;
  private inputsRead: number = 0;

  constructor(readonly run: Run) {
    const { plan } = run;
    const kindOf = (program: string): DeviceKind =>
      deviceKind(plan.programs.find(({ id }) => id === program)!.device);
    this.starts = lateStarts(
      plan.devices.filter(({ program }) => kindOf(program).keepsOwnTime).map(({ id }) => id),
      plan.seed,
      plan.startSpread,
    );
    this.faults = plan.faults ?? {};
  }

  now(problems: readonly Problem[]): (device: string) => State {
    const { run, starts } = this;
    this.faults = faultsAfter(this.faults, run.inputs.slice(this.inputsRead));
    this.inputsRead = run.inputs.length;
    const off = new Set(this.faults.switchedOff);
    const errors = problems.filter(({ severity }) => severity === "error");
    const crashed = new Set(errors.map(({ device }) => device));
    return (id) => {
      if (off.has(id) || !run.has(id)) return "off";
      if (crashed.has(id)) return "crashed";
      return (starts.get(id) ?? 0) > toMicros(run.time) ? "waiting" : "on";
    };
  }
}
