// Where a sketch opens, but does something that its author may not expect.
import { words } from "../../runtime/words";

export const warnings = {
  double: words("On the bench a double has 32 bits, as on an Uno. On a D1 mini it has 64."),
  pointerSize: words(
    "This measures a pointer, not the list behind it, here as on the chip. Pass the list's length along.",
  ),
  notCalled: words(
    "Without () this function is not called, and always counts as true, here as on the chip.",
  ),
  order: words(
    "One part of this line changes what another uses. The bench goes from the left, and the chip may not. Split it into steps.",
  ),
  byZero: words("This divides by 0, so the chip's result may not be the bench's."),
  farShift: words(
    "This shifts further than the number has bits, so the chip's result may not be the bench's.",
  ),
  power: words(
    "On the chip, pow can fall just short of a whole number: 7.999 in place of 8, which is then stored as 7. Round it.",
  ),
  unset: words(
    "This variable is used before it has a value. On the bench it starts at 0, and on the chip with whatever was in its place.",
  ),
  madeEarly: words(
    "On the bench this static object is made at the start, and on the chip when this line is first reached.",
  ),
  usedEarly: words(
    "This may be used before it has its first values, and the chip may then have some of them already. Set it in setup().",
  ),
};
