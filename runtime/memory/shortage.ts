// The warnings that a program won't fit: on which device, by how much, and what to do.
import type { Place, Problem } from "../problem";
import { words, type Words } from "../words";
import type { Target } from "./budget";

/** How much of something a program needs on one target, and how much there is. */
export interface Demand {
  readonly target: Target;
  readonly needed: number;
  readonly room: number;
}

export interface Shortage extends Problem {
  /** The ids of the targets that the program won't fit. */
  readonly tooLargeFor: readonly string[];
}

/** The warnings about memory that running a program gave, for one board or for any. */
export function shortagesSeen(
  problems: readonly Problem[],
  program: string,
  board?: string,
): Problem[] {
  return problems.filter((problem: Partial<Shortage>) => {
    const { device, tooLargeFor } = problem;
    return problem.program === program && device && tooLargeFor?.some((id) => id === (board ?? id));
  });
}

/** Says by how much a demand is too high, as the second half of a sentence. */
export type Reason = (demand: Demand) => Words;

/** Nobody counts further than this many bytes, which no device has. */
export const MOST_BYTES = 200_000;

export function figure(count: number): Words {
  const grouped = (mark: string): string => String(count).replace(/\B(?=(\d{3})+$)/g, mark);
  return words(grouped(","), grouped("."));
}

/** Rounded apart, so that what is needed never looks as if it fitted. */
function byteFigures({ needed, room }: Demand): [needed: Words, room: Words] {
  const step = room < 2000 ? 10 : 100;
  const { en, de } = figure(Math.min(Math.ceil(needed / step) * step, MOST_BYTES));
  return [
    needed > MOST_BYTES ? words(`over ${en}`, `über ${de}`) : words(`about ${en}`, `etwa ${de}`),
    figure(Math.floor(room / step) * step),
  ];
}

export const tooManyBytes: Reason = (demand) => {
  const [needed, room] = byteFigures(demand);
  const { name } = demand.target;
  return words(
    `the program needs ${needed.en} bytes of memory, and the ${name.en} has room for ${room.en}`,
    `Das Programm braucht ${needed.de} Bytes Speicher, und der ${name.de} hat Platz für ${room.de}`,
  );
};

export const tooLargeAPiece: Reason = (demand) => {
  const [needed, room] = byteFigures(demand);
  const { name } = demand.target;
  return words(
    `it needs ${needed.en} bytes of memory in one piece, and the ${name.en} gives ${room.en} at most`,
    `Es braucht ${needed.de} Bytes Speicher am Stück, und der ${name.de} gibt höchstens ${room.de}`,
  );
};

export const tooMuchCode: Reason = (demand) => {
  const [needed, room] = byteFigures(demand);
  const { name } = demand.target;
  return words(
    `the program is ${needed.en} bytes long, and the ${name.en} has room for ${room.en}`,
    `Das Programm ist ${needed.de} Bytes lang, und der ${name.de} hat Platz für ${room.de}`,
  );
};

export const tooManyFibers: Reason = ({ target: { name }, needed, room }) =>
  words(
    `${needed} parts of the program run at once, and the ${name.en} has memory for about ${room}`,
    `${needed} Teile des Programms laufen gleichzeitig, und der ${name.de} hat Speicher für etwa ${room}`,
  );

export const tooManyCalls: Reason = ({ target: { name }, needed, room }) =>
  words(
    `the function calls itself ${needed} deep, and the ${name.en} has memory for about ${room} calls`,
    `Die Funktion ruft sich ${needed}-mal ineinander auf, und der ${name.de} hat Speicher für etwa ${room} Aufrufe`,
  );

export const USE_A_LOOP: Words = words("Use a loop instead.", "Nimm stattdessen eine Schleife.");

/** A warning, if any of the demands is too high. They are in the order of the targets. */
export function shortage(
  demands: readonly Demand[],
  reason: Reason,
  advice: Words,
  place: Place | undefined,
): Shortage | undefined {
  const unmet = demands.filter(({ needed, room }) => needed > room);
  if (unmet.length === 0) return undefined;
  const names = unmet.map(({ target }) => target.name);
  const why = reason(unmet[0]);
  const fitting = demands.find((demand) => !unmet.includes(demand))?.target.name;
  const isSure = unmet.some(
    ({ target, needed, room }) => needed > room * (1 + (target.doubt ?? 0)),
  );
  const en = `This ${isSure ? "won't" : "may not"} fit the ${names.map((name) => name.en).join(" or the ")}: ${why.en}.`;
  const de = `Das passt ${isSure ? "" : "vielleicht "}nicht auf den ${names.map((name) => name.de).join(" oder den ")}: ${why.de}.`;
  const message = words(
    `${en} ${advice.en}${fitting ? ` It fits the ${fitting.en}.` : ""}`,
    `${de} ${advice.de}${fitting ? ` Auf den ${fitting.de} passt es.` : ""}`,
  );
  return { severity: "warning", message, place, tooLargeFor: unmet.map(({ target }) => target.id) };
}
