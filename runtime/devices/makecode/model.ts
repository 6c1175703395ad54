/** What tells one kind of board's hardware from another's. */
export interface BoardModel {
  /** Each pin's name, by the number that programs know it by. */
  readonly pins: ReadonlyMap<number, string>;
  /** The names of the pins that sense touch. */
  readonly touchPins: readonly string[];
  /** The names of the pins that can measure a voltage. */
  readonly analogPins: readonly string[];
  /** The names of the pins that can carry the serial line. */
  readonly serialPins: readonly string[];
  /** Further names that programs may give the pins. */
  readonly pinAliases: Readonly<Record<string, number>>;
  readonly rgbLeds: number;
}
