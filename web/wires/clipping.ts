import { Signal } from "../widgets/signal";
import type { Workbench } from "../workbench/workbench";

/** Whether a drag from a board on the floor pulls a lead, and doesn't move the board. */
export class Clipping {
  readonly changed: Signal = new Signal();
  isOn: boolean = false;

  set(isOn: boolean): void {
    this.isOn = isOn;
    this.changed.emit();
  }
}

const byWorkbench: WeakMap<Workbench, Clipping> = new WeakMap();

export function clippingOf(workbench: Workbench): Clipping {
  if (!byWorkbench.has(workbench)) byWorkbench.set(workbench, new Clipping());
  return byWorkbench.get(workbench)!;
}
