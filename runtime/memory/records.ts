import type { Device } from "../kernel/device";
import type { Problem } from "../problem";

/** The most that each program has needed so far on a bench, on whichever of its devices. */
export class Records {
  private readonly highest: Map<string, number> = new Map();

  /** If this is a new record, its warning takes the place of the one before. */
  note(device: Device, topic: string, amount: number, warning: () => Problem | undefined): void {
    const program = device.setup.program.id;
    const key = `${program} ${topic}`;
    if (amount <= (this.highest.get(key) ?? 0)) return;
    this.highest.set(key, amount);
    const problem = warning();
    if (problem) device.bench.warnings.set(key, { ...problem, program, device: device.id });
  }
}
