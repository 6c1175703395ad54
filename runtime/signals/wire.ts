/** A wire's two ends, by the names that the program gave them. */
export type Wire = {
  readonly owner: string;
  readonly signal: string;
  readonly slotOwner: string;
  readonly slot: string;
  /** Whether the slot is on the other devices. */
  readonly remote: boolean;
};

/** The type of the effect that a wire gives off when it carries a signal. Its data is the `Wire`. */
export const PULSE = "pulse";

export type SignalEnd = Pick<Wire, "owner" | "signal">;
export type SlotEnd = Pick<Wire, "slotOwner" | "slot" | "remote">;

export function signalKey({ owner, signal }: SignalEnd): string {
  return JSON.stringify([owner, signal]);
}

export function slotKey({ slotOwner, slot, remote }: SlotEnd): string {
  return JSON.stringify([slotOwner, slot, remote]);
}

export function wireKey(wire: Wire): string {
  return signalKey(wire) + slotKey(wire);
}
