/** Each key is the letter or digit that is printed on it. */
export interface SeatKeys {
  /** For the left button, the right one, and both at once. Of several, the first is shown. */
  readonly left: readonly string[];
  readonly right: readonly string[];
  readonly both: readonly string[];
}

/** Far enough apart for children to share a keyboard. S lets the first play with one hand too. */
export const seatKeys: readonly SeatKeys[] = [
  { left: ["A"], right: ["B", "S"], both: ["W"] },
  { left: ["K"], right: ["L"], both: ["O"] },
  { left: ["C"], right: ["V"], both: ["F"] },
  { left: ["5"], right: ["6"], both: ["7"] },
];

/** What is printed on the key, on any layout. One with another sign or script goes by its place. */
export function keyOf({ key, code }: KeyboardEvent): string {
  return /^[a-z\d]$/i.test(key) ? key.toUpperCase() : code.replace(/^(Key|Digit)/, "");
}
