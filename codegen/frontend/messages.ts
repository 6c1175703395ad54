// TypeScript's errors in a child's words.
import { joined, quotedList, words, wordsAs, type Words } from "../../runtime/words";

/** Takes what the error's own text has in quotes, in order, and then its numbers. */
type Wording = (...parts: string[]) => Words;

const KINDS: readonly (readonly [RegExp, Words])[] = [
  [/^\(.*\) =>|^Action$/, words("a function")],
  [/^number\[\]$/, words("a list of numbers")],
  [/^string\[\]$/, words("a list of texts")],
  [/\[\]$/, words("a list")],
  [/^(number|-?[\d.]+)$/, words("a number")],
  [/^(string|".*")$/, words("a text")],
  [/^(boolean|true|false)$/, words("true or false")],
  [/^void$/, words("something that gives nothing back")],
];

function kindOf(type: string): Words {
  return KINDS.find(([pattern]) => pattern.test(type))?.[1] ?? words("a “{type}”", { type });
}

function mismatch(given: string, wanted: string): Words {
  const [is, needed] = [kindOf(given), kindOf(wanted)];
  if (is === needed) {
    return words("This must be “{wanted}”, but it is “{given}”.", { wanted, given });
  }
  return words("This must be {needed}, but it is {is}.", { needed, is });
}

function withGuess(fault: Words, guess: string): Words {
  return joined([fault, words("Did you mean “{guess}”?", { guess })]);
}

const unknownName: Wording = (name): Words =>
  words("There is nothing called “{name}” here.", { name });

function noPart(name: string, type: string): Words {
  const owner = type.startsWith("typeof ") ? type.slice("typeof ".length) : undefined;
  const what = owner ? quotedList([owner]) : { capitalised: kindOf(type) };
  return words("{what} has nothing called “{name}”.", { what, name });
}

const valueCount: Wording = (wanted, given): Words => {
  const [least, most] = wanted.split("-").map(Number);
  return most
    ? words("This needs {least} to {most} values in its brackets, but it has {given}.", {
        least,
        most,
        given,
      })
    : words(
        "This needs {count, plural, one {# value} other {# values}} in its brackets, but it has {given}.",
        { count: least, given },
      );
};

function fixed(text: Words): Wording {
  return () => text;
}

const WORDINGS: readonly (readonly [codes: readonly number[], Wording])[] = [
  [[1002, 1160], fixed(words("This text has no closing quote."))],
  [[1003, 1134, 1136, 1138], fixed(words("A name is missing here."))],
  [[1005], (sign): Words => words("Something is missing here, perhaps “{sign}”.", { sign })],
  [[1010], fixed(words("This comment has no */ at its end."))],
  [[1109, 1135, 1137], fixed(words("A value is missing here."))],
  [[1110], fixed(words("A type is missing here, such as number."))],
  [
    [1068, 1128, 1129, 1130],
    fixed(words("This doesn't belong here. Is there a bracket too many?")),
  ],
  [[1434, 1435], fixed(words("This word doesn't belong here. Is it spelled right?"))],
  [
    [1127],
    fixed(words("This character can't stand in a program. For a text, use plain \" quotes.")),
  ],
  [[1121, 1489], fixed(words("Take away the 0 in front of this number."))],
  [[1351], fixed(words("A name can't start with a digit."))],
  [[1104, 1105, 1107], fixed(words("This works only inside a loop."))],
  [[1108], fixed(words("“return” works only inside a function."))],
  [[1155], fixed(words("A constant needs its value right away."))],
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
      words("This case can never happen: it is {given}, but the switch is about {wanted}.", {
        given,
        wanted,
      }),
  ],
  [
    [2367],
    (a, b): Words => {
      const [left, right] =
        kindOf(a) === kindOf(b) || /\w\.\w/.test(a) ? [a, b] : [kindOf(a), kindOf(b)];
      return words("These two can never be equal: one is {left}, the other is {right}.", {
        left,
        right,
      });
    },
  ],
  [
    [2365],
    (sign, a, b): Words =>
      words("“{sign}” doesn't work with {kind} and {kind2}.", {
        sign,
        kind: kindOf(a),
        kind2: kindOf(b),
      }),
  ],
  [[2356, 2362, 2363], fixed(words("You can do sums only with numbers, and this is not one."))],
  [
    [2447],
    (sign, better): Words =>
      words("For true and false, write “{better}” in place of “{sign}”.", { better, sign }),
  ],
  [
    [2364, 2539, 2628, 2629, 2630, 2631],
    fixed(words("This can't be given a value. To compare, write ==.")),
  ],
  [[2540, 2588], (name): Words => words("“{name}” is fixed and can't be changed.", { name })],
  [[2542], fixed(words("A text's characters can't be changed one by one."))],
  [
    [2300, 2451],
    (name): Words => words("The name “{name}” is already taken. Choose another.", { name }),
  ],
  [[2393], fixed(words("There are two functions with this name."))],
  [
    [2448, 2449, 2450, 2729],
    (name): Words =>
      words("“{name}” is made further down. Move it up, before it is used.", { name }),
  ],
  [[2554, 2555], valueCount],
  [[2563], fixed(words("This is too long to check in one piece. Move some of it into functions."))],
  [[2349, 6234], fixed(words("This is not a function, so it can't have ( ) after it."))],
  [[2348], fixed(words("Put new in front of this."))],
  [[2351, 2693, 2708], fixed(words("This is the name of a type, and can't be used like this."))],
  [[2355, 2366, 7030], fixed(words("This function must return a value however it ends."))],
  [[2461, 2488, 2494, 2495], fixed(words("This must be a list."))],
  [[2538, 7015], fixed(words("The place in a list must be a number."))],
  [[7053], fixed(words("You can't pick a part of this with [ ]."))],
  [[2341, 2445], (name): Words => words("“{name}” is private to its class.", { name })],
  [
    [2353, 2561],
    (name, type): Words => words("“{name}” is not a part of “{type}”.", { name, type }),
  ],
  [[2739, 2740], mismatch],
  [
    [2741],
    (name, _, type): Words => words("“{type}” needs a part called “{name}”.", { type, name }),
  ],
  [[2769], fixed(words("These values don't fit this call."))],
  [
    [7005, 7006, 7008, 7022, 7031, 7034],
    (name): Words =>
      words("Say what kind of thing “{name}” holds, as in {name}: number or {name}: number[].", {
        name,
      }),
  ],
  [
    [7010, 7023, 7024],
    fixed(words("Say what this function returns, as in function count(): number.")),
  ],
];

const BY_CODE = new Map(
  WORDINGS.flatMap(([codes, wording]) => codes.map((code) => [code, wording] as const)),
);

/** An error that has no wording of ours keeps TypeScript's. */
export function inPlainWords(code: number, text: string): Words {
  const quoted = [...text.matchAll(/(?<!\w)'(.+?)'(?!\w)/g)].map(([, part]) => part);
  const parts = quoted.length > 0 ? quoted : (text.match(/\d+(-\d+)?/g) ?? []);
  return (
    BY_CODE.get(code)?.(...parts) ??
    wordsAs("an error in TypeScript's own English", "{text}", { text })
  );
}
