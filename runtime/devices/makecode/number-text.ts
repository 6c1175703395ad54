import { boardRoundWithPrecision } from "../../language/arithmetic";
import { boardText } from "../../language/values";

/** A number as the display shows it. */
export function numberText(value: number): string {
  return isNaN(value) ? "?" : boardText(boardRoundWithPrecision(value, 2));
}
