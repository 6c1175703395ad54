const MAX_STEPS = 200;

/** States to go back and forth between. Changes that share a group make one step. */
export class History<State> {
  private readonly past: State[] = [];
  private future: State[] = [];
  private group: string = "";

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Call with the state that a change is about to replace. */
  record(before: State, group: string = ""): void {
    if (group === "" || group !== this.group) this.past.push(before);
    if (this.past.length > MAX_STEPS) this.past.shift();
    this.future = [];
    this.group = group;
  }

  undo(present: State): State | undefined {
    return this.move(this.past, this.future, present);
  }

  redo(present: State): State | undefined {
    return this.move(this.future, this.past, present);
  }

  private move(from: State[], to: State[], present: State): State | undefined {
    if (from.length > 0) to.push(present);
    this.group = "";
    return from.pop();
  }
}
