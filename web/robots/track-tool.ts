import { Signal } from "../widgets/signal";
import type { Workbench } from "../workbench/workbench";

export type ToolName = "lines" | "walls" | "rubber";

/** What a drag on the floor does, if it doesn't move things. The bar sets it, and the floor obeys. */
export class TrackTool {
  readonly changed: Signal = new Signal();
  /** Something for a screen reader to say. */
  readonly told: Signal<string> = new Signal();
  /** A whole track has been laid, which is to come into view. */
  readonly laid: Signal = new Signal();
  name: ToolName | undefined;

  take(name: ToolName | undefined): void {
    this.name = name;
    this.changed.emit();
  }
}

const byWorkbench: WeakMap<Workbench, TrackTool> = new WeakMap();

export function trackToolOf(workbench: Workbench): TrackTool {
  if (!byWorkbench.has(workbench)) byWorkbench.set(workbench, new TrackTool());
  return byWorkbench.get(workbench)!;
}
