import { roundWithPrecision } from "../../language/arithmetic";

/** A number as the display shows it. */
export function numberText(value: number): string {
  return isNaN(value) ? "?" : String(roundWithPrecision(value, 2));
}
