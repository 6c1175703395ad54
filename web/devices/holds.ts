/** Which fingers and keys hold which of a board's controls. A control is down while any does. */
export class Holds {
  private readonly controlByHolder: Map<string | number, string> = new Map();

  constructor(private readonly send: (action: "down" | "up", control: string) => void) {}

  press(holder: string | number, control: string): void {
    if (this.controlByHolder.has(holder)) return;
    if (!this.isHeld(control)) this.send("down", control);
    this.controlByHolder.set(holder, control);
  }

  release(holder: string | number): void {
    const control = this.controlByHolder.get(holder);
    this.controlByHolder.delete(holder);
    if (control !== undefined && !this.isHeld(control)) this.send("up", control);
  }

  releaseAll(): void {
    for (const holder of this.controlByHolder.keys()) this.release(holder);
  }

  private isHeld(control: string): boolean {
    return [...this.controlByHolder.values()].includes(control);
  }
}
