// Where a sketch opens, but does something that its author may not expect.
import { words } from "../../runtime/words";

export const warnings = {
  double: words(
    "On the bench a double has 32 bits, as on an Uno. On a D1 mini it has 64.",
    "Auf der Werkbank hat ein double 32 Bit, wie auf einem Uno. Auf einem D1 mini hat es 64.",
  ),
  pointerSize: words(
    "This measures a pointer, not the list behind it, here as on the chip. Pass the list's length along.",
    "Das misst einen Zeiger und nicht die Liste dahinter, hier wie auf dem Chip. Gib die Länge der Liste mit.",
  ),
  notCalled: words(
    "Without () this function is not called, and always counts as true, here as on the chip.",
    "Ohne () wird diese Funktion nicht aufgerufen und zählt immer als wahr, hier wie auf dem Chip.",
  ),
  order: words(
    "One part of this line changes what another uses. The bench goes from the left, and the chip may not. Split it into steps.",
    "Ein Teil dieser Zeile ändert, was ein anderer benutzt. Die Werkbank rechnet von links, der Chip vielleicht nicht. Teile es in Schritte.",
  ),
  byZero: words(
    "This divides by 0, so the chip's result may not be the bench's.",
    "Hier wird durch 0 geteilt, darum kann auf dem Chip etwas anderes herauskommen als auf der Werkbank.",
  ),
  farShift: words(
    "This shifts further than the number has bits, so the chip's result may not be the bench's.",
    "Hier wird weiter geschoben, als die Zahl Bits hat, darum kann auf dem Chip etwas anderes herauskommen als auf der Werkbank.",
  ),
  power: words(
    "On the chip, pow can fall just short of a whole number: 7.999 in place of 8, which is then stored as 7. Round it.",
    "Auf dem Chip bleibt pow manchmal knapp unter einer ganzen Zahl: 7,999 statt 8, und gespeichert wird dann 7. Runde es.",
  ),
  unset: words(
    "This variable is used before it has a value. On the bench it starts at 0, and on the chip with whatever was in its place.",
    "Diese Variable wird benutzt, bevor sie einen Wert hat. Auf der Werkbank beginnt sie bei 0, auf dem Chip mit dem, was gerade an ihrem Platz stand.",
  ),
  madeEarly: words(
    "On the bench this static object is made at the start, and on the chip when this line is first reached.",
    "Auf der Werkbank entsteht dieses static-Objekt beim Start, auf dem Chip erst, wenn diese Zeile erreicht wird.",
  ),
  usedEarly: words(
    "This may be used before it has its first values, and the chip may then have some of them already. Set it in setup().",
    "Das wird vielleicht benutzt, bevor es seine Anfangswerte hat, und der Chip hat dann womöglich schon einige davon. Setze es in setup().",
  ),
};
