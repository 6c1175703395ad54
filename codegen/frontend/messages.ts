// TypeScript's errors in a child's words.
import { words, type Words } from "../../runtime/words";

/** Takes what the error's own text has in quotes, in order, and then its numbers. */
type Wording = (...parts: string[]) => Words;

const KINDS: readonly (readonly [RegExp, Words])[] = [
  [/^\(.*\) =>|^Action$/, words("a function", "eine Funktion")],
  [/^number\[\]$/, words("a list of numbers", "eine Liste von Zahlen")],
  [/^string\[\]$/, words("a list of texts", "eine Liste von Texten")],
  [/\[\]$/, words("a list", "eine Liste")],
  [/^(number|-?[\d.]+)$/, words("a number", "eine Zahl")],
  [/^(string|".*")$/, words("a text", "ein Text")],
  [/^(boolean|true|false)$/, words("true or false", "wahr oder falsch")],
  [/^void$/, words("something that gives nothing back", "etwas, das nichts zurückgibt")],
];

function kindOf(type: string): Words {
  return (
    KINDS.find(([pattern]) => pattern.test(type))?.[1] ?? words(`a “${type}”`, `ein „${type}“`)
  );
}

function mismatch(given: string, wanted: string): Words {
  const [is, needed] = [kindOf(given), kindOf(wanted)];
  if (is === needed) {
    return words(
      `This must be “${wanted}”, but it is “${given}”.`,
      `Hier wird „${wanted}“ gebraucht, aber das ist „${given}“.`,
    );
  }
  return words(
    `This must be ${needed.en}, but it is ${is.en}.`,
    `Hier wird ${needed.de} gebraucht, aber das ist ${is.de}.`,
  );
}

function withGuess({ en, de }: Words, guess: string): Words {
  return words(`${en} Did you mean “${guess}”?`, `${de} Meinst du „${guess}“?`);
}

const unknownName: Wording = (name): Words =>
  words(`There is nothing called “${name}” here.`, `Hier gibt es nichts, das „${name}“ heißt.`);

function noPart(name: string, type: string): Words {
  const owner = type.startsWith("typeof ") ? type.slice("typeof ".length) : undefined;
  const { en, de } = owner ? words(`“${owner}”`, `„${owner}“`) : kindOf(type);
  const capital = (text: string): string => text[0].toUpperCase() + text.slice(1);
  return words(
    `${capital(en)} has nothing called “${name}”.`,
    `${capital(de)} hat nichts, das „${name}“ heißt.`,
  );
}

const valueCount: Wording = (wanted, given): Words =>
  words(
    `This needs ${wanted.replace("-", " to ")} ${wanted === "1" ? "value" : "values"} in its brackets, but it has ${given}.`,
    `Das braucht ${wanted.replace("-", " bis ")} ${wanted === "1" ? "Wert" : "Werte"} in den Klammern, hat aber ${given}.`,
  );

const fixed =
  (en: string, de: string): Wording =>
  () =>
    words(en, de);

const WORDINGS: readonly (readonly [codes: readonly number[], Wording])[] = [
  [
    [1002, 1160],
    fixed("This text has no closing quote.", "Diesem Text fehlt das Anführungszeichen am Ende."),
  ],
  [[1003, 1134, 1136, 1138], fixed("A name is missing here.", "Hier fehlt ein Name.")],
  [
    [1005],
    (sign): Words =>
      words(
        `Something is missing here, perhaps “${sign}”.`,
        `Hier fehlt etwas, vielleicht „${sign}“.`,
      ),
  ],
  [[1010], fixed("This comment has no */ at its end.", "Diesem Kommentar fehlt */ am Ende.")],
  [[1109, 1135, 1137], fixed("A value is missing here.", "Hier fehlt ein Wert.")],
  [[1110], fixed("A type is missing here, such as number.", "Hier fehlt ein Typ, etwa number.")],
  [
    [1068, 1128, 1129, 1130],
    fixed(
      "This doesn't belong here. Is there a bracket too many?",
      "Das gehört nicht hierher. Ist eine Klammer zu viel?",
    ),
  ],
  [
    [1434, 1435],
    fixed(
      "This word doesn't belong here. Is it spelled right?",
      "Dieses Wort gehört nicht hierher. Ist es richtig geschrieben?",
    ),
  ],
  [
    [1127],
    fixed(
      "This character can't stand in a program. For a text, use plain \" quotes.",
      'Dieses Zeichen darf nicht im Programm stehen. Nimm für einen Text einfache " Zeichen.',
    ),
  ],
  [
    [1121, 1489],
    fixed("Take away the 0 in front of this number.", "Nimm die 0 vor dieser Zahl weg."),
  ],
  [
    [1351],
    fixed("A name can't start with a digit.", "Ein Name darf nicht mit einer Ziffer anfangen."),
  ],
  [[1104, 1105, 1107], fixed("This works only inside a loop.", "Das geht nur in einer Schleife.")],
  [[1108], fixed("“return” works only inside a function.", "„return“ geht nur in einer Funktion.")],
  [
    [1155],
    fixed("A constant needs its value right away.", "Eine Konstante braucht gleich ihren Wert."),
  ],
  [[2304, 2503, 2580, 2581, 2582, 2583, 2584, 2585, 2591, 2592, 2593, 18004], unknownName],
  [[2552, 2833], (name, guess): Words => withGuess(unknownName(name), guess)],
  [[2663], (name, guess): Words => withGuess(unknownName(name), guess)],
  [[2339, 2550], noPart],
  [[2551], (name, type, guess): Words => withGuess(noPart(name, type), guess)],
  [[2694], (space, name): Words => noPart(name, `typeof ${space}`)],
  [[2322, 2345], mismatch],
  [
    [2678],
    (given, wanted): Words =>
      words(
        `This case can never happen: it is ${given}, but the switch is about ${wanted}.`,
        `Dieser Fall kann nie eintreten: Er ist ${given}, aber im switch geht es um ${wanted}.`,
      ),
  ],
  [
    [2367],
    (a, b): Words => {
      const [left, right] =
        kindOf(a) === kindOf(b) || /\w\.\w/.test(a)
          ? [words(a, a), words(b, b)]
          : [kindOf(a), kindOf(b)];
      return words(
        `These two can never be equal: one is ${left.en}, the other is ${right.en}.`,
        `Die beiden können nie gleich sein: Das eine ist ${left.de}, das andere ${right.de}.`,
      );
    },
  ],
  [
    [2365],
    (sign, a, b): Words =>
      words(
        `“${sign}” doesn't work with ${kindOf(a).en} and ${kindOf(b).en}.`,
        `„${sign}“ passt nicht: Links steht ${kindOf(a).de} und rechts ${kindOf(b).de}.`,
      ),
  ],
  [
    [2356, 2362, 2363],
    fixed(
      "You can do sums only with numbers, and this is not one.",
      "Rechnen geht nur mit Zahlen, und das ist keine.",
    ),
  ],
  [
    [2447],
    (sign, better): Words =>
      words(
        `For true and false, write “${better}” in place of “${sign}”.`,
        `Schreibe bei wahr und falsch „${better}“ statt „${sign}“.`,
      ),
  ],
  [
    [2364, 2539, 2628, 2629, 2630, 2631],
    fixed(
      "This can't be given a value. To compare, write ==.",
      "Dem kann man keinen Wert geben. Zum Vergleichen schreibe ==.",
    ),
  ],
  [
    [2540, 2588],
    (name): Words =>
      words(
        `“${name}” is fixed and can't be changed.`,
        `„${name}“ ist fest und lässt sich nicht ändern.`,
      ),
  ],
  [
    [2542],
    fixed(
      "A text's characters can't be changed one by one.",
      "Die Zeichen eines Texts lassen sich nicht einzeln ändern.",
    ),
  ],
  [
    [2300, 2451],
    (name): Words =>
      words(
        `The name “${name}” is already taken. Choose another.`,
        `Der Name „${name}“ ist schon vergeben. Wähle einen anderen.`,
      ),
  ],
  [
    [2393],
    fixed("There are two functions with this name.", "Es gibt zwei Funktionen mit diesem Namen."),
  ],
  [
    [2448, 2449, 2450, 2729],
    (name): Words =>
      words(
        `“${name}” is made further down. Move it up, before it is used.`,
        `„${name}“ wird erst weiter unten angelegt. Schiebe es vor die Stelle, an der es gebraucht wird.`,
      ),
  ],
  [[2554, 2555], valueCount],
  [
    [2563],
    fixed(
      "This is too long to check in one piece. Move some of it into functions.",
      "Das ist zu lang, um es am Stück zu prüfen. Lagere einen Teil in Funktionen aus.",
    ),
  ],
  [
    [2349, 6234],
    fixed(
      "This is not a function, so it can't have ( ) after it.",
      "Das ist keine Funktion, darum kann dahinter kein ( ) stehen.",
    ),
  ],
  [[2348], fixed("Put new in front of this.", "Setze new davor.")],
  [
    [2351, 2693, 2708],
    fixed(
      "This is the name of a type, and can't be used like this.",
      "Das ist der Name eines Typs und lässt sich so nicht benutzen.",
    ),
  ],
  [
    [2355, 2366, 7030],
    fixed(
      "This function must return a value however it ends.",
      "Diese Funktion muss immer einen Wert zurückgeben.",
    ),
  ],
  [[2461, 2488, 2494, 2495], fixed("This must be a list.", "Hier muss eine Liste stehen.")],
  [
    [2538, 7015],
    fixed(
      "The place in a list must be a number.",
      "Die Stelle in einer Liste muss eine Zahl sein.",
    ),
  ],
  [
    [7053],
    fixed(
      "You can't pick a part of this with [ ].",
      "Daraus lässt sich mit [ ] kein Teil auswählen.",
    ),
  ],
  [
    [2341, 2445],
    (name): Words =>
      words(`“${name}” is private to its class.`, `„${name}“ ist nur in seiner Klasse sichtbar.`),
  ],
  [
    [2353, 2561],
    (name, type): Words =>
      words(`“${name}” is not a part of “${type}”.`, `„${name}“ ist kein Teil von „${type}“.`),
  ],
  [[2739, 2740], mismatch],
  [
    [2741],
    (name, _, type): Words =>
      words(
        `“${type}” needs a part called “${name}”.`,
        `„${type}“ braucht einen Teil namens „${name}“.`,
      ),
  ],
  [
    [2769],
    fixed("These values don't fit this call.", "Diese Werte passen nicht zu diesem Aufruf."),
  ],
  [
    [7005, 7006, 7008, 7022, 7031, 7034],
    (name): Words =>
      words(
        `Say what kind of thing “${name}” holds, as in ${name}: number or ${name}: number[].`,
        `Sag, was „${name}“ enthält, etwa ${name}: number oder ${name}: number[].`,
      ),
  ],
  [
    [7010, 7023, 7024],
    fixed(
      "Say what this function returns, as in function count(): number.",
      "Sag, was diese Funktion zurückgibt, etwa function zähle(): number.",
    ),
  ],
];

const BY_CODE = new Map(
  WORDINGS.flatMap(([codes, wording]) => codes.map((code) => [code, wording] as const)),
);

/** An error that has no wording of ours keeps TypeScript's. */
export function inPlainWords(code: number, text: string): Words {
  const quoted = [...text.matchAll(/(?<!\w)'(.+?)'(?!\w)/g)].map(([, part]) => part);
  const parts = quoted.length > 0 ? quoted : (text.match(/\d+(-\d+)?/g) ?? []);
  return BY_CODE.get(code)?.(...parts) ?? words(text, `Hier stimmt etwas nicht: ${text}`);
}
