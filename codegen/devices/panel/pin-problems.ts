// Where a panel's pins are not the same on the board as they were on the bench.
import ts from "typescript";
import { isPinName, pinNumber, wiringOf } from "../../../runtime/devices/panel/wiring";
import type { Problem } from "../../../runtime/problem";
import { keyOfWords, words, type Words } from "../../../runtime/words";
import { placeOf } from "../../frontend/syntax";
import type { Facts } from "../../numbers/facts";
import type { TermRanges } from "../../numbers/term-ranges";
import { usersOf, type Term } from "../../numbers/terms";

const LEDS = ["LED_0", "LED_1", "LED_BUILTIN"];

const UPSIDE_DOWN = words(
  "A D1 mini's own LED is lit while its pin is LOW, and an Uno's while it is HIGH. On this board it does the opposite of the bench.",
);

/** A D1 mini's flash memory hangs on 6 to 11, and using one of them crashes it. */
function isOnD1Mini(pin: number): boolean {
  return pin < 6 || (pin > 11 && pin <= 17);
}

/** Whether a number, or a copy of it, is printed or calculated with. */
function shows(term: Term, users: Map<Term, Term[]>, printed: ReadonlySet<Term>): boolean {
  const copies = new Set([term.root]);
  for (const copy of copies) {
    if (printed.has(copy) || !["literal", "store", "either"].includes(copy.operation)) return true;
    for (const user of users.get(copy)!) copies.add(user);
  }
  return false;
}

/** `benchBoard` is the board that the program names, by which the bench is wired. */
export function pinProblems(
  facts: Facts,
  ranges: TermRanges,
  board: "uno" | "d1-mini",
  benchBoard?: string,
): Problem[] {
  const on = board === "uno" ? words("On an Uno") : words("On a D1 mini");
  const problems = new Map<string, Problem>();
  const report = (
    node: ts.Node,
    message: Words,
    severity: Problem["severity"] = "warning",
  ): void => {
    const key = keyOfWords(message);
    if (!problems.has(key)) problems.set(key, { severity, message, place: placeOf(node) });
  };
  const lacking = (pin: string | number): Words =>
    words("A D1 mini has no pin {pin} to use.", { pin });

  const users = usersOf(facts.terms);
  const texts = [...facts.targets].flatMap(([node, target]) => (target === "text" ? node : []));
  const printed = new Set(
    [...texts, ...facts.serialValues].flatMap((node) => facts.termOf(node)?.root ?? []),
  );

  const checkName = (node: ts.Identifier, name: string): void => {
    const [here, there] = [pinNumber(name, benchBoard), pinNumber(name, board)];
    if (board === "d1-mini" && /^A[1-5]$/.test(name)) return report(node, lacking(name), "error");
    if (name === "LED_BUILTIN" && wiringOf(benchBoard).isLikeUno !== wiringOf(board).isLikeUno)
      report(node, UPSIDE_DOWN);
    if (here === there || !shows(facts.termOf(node)!, users, printed)) return;
    const message = words("{on} {name} is the number {there}, and on the bench it is {here}.", {
      on,
      name,
      there: there!,
      here: here!,
    });
    report(node, message);
  };

  const checkNumber = (node: ts.Expression, pin: number): void => {
    const name = LEDS.find((each) => pinNumber(each, benchBoard) === pin);
    if (name && pinNumber(name, board) !== pin) {
      const message = words(
        "{on} this LED is not on pin {pin}. Write {name} in place of the number.",
        { on, pin, name },
      );
      report(node, message);
    } else if (board === "d1-mini" && !isOnD1Mini(pin)) report(node, lacking(pin));
  };

  for (const node of facts.shapes.keys()) {
    const name = facts.termOf(node)?.constant?.name;
    if (ts.isIdentifier(node) && node.text === name && isPinName(name)) checkName(node, name);
    const api = ts.isCallExpression(node) ? facts.checked.declarationOf(node) : undefined;
    if (api?.kind !== "function" || api.params?.[0]?.name !== "pin" || api.name === "analogRead")
      continue;
    const [pin] = (node as ts.CallExpression).arguments;
    const { min, max } = ranges.of(facts.termOf(pin)!);
    if (min === max) checkNumber(pin, min);
  }
  return [...problems.values()].sort((a, b) => a.place!.start - b.place!.start);
}
