/** What tells one kind of board's hardware from another's. */
export interface BoardModel {
  /** Each pin's name, by the number that programs know it by. */
  readonly pins: ReadonlyMap<number, string>;
  /** The names of the pins that sense touch. */
  readonly touchPins: readonly string[];
}
