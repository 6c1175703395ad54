// The warnings that a program won't fit: on which device, by how much, and what to do.
import type { Place, Problem } from "../problem";
import { figure, joined, words, wordsAs, type Words } from "../words";
import type { Target } from "../memory-budget";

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

/** Rounded apart, so that what is needed never looks as if it fitted. */
function byteFigures({ needed, room }: Demand): [needed: Words, room: Words] {
  const step = room < 2000 ? 10 : 100;
  const bytes = figure(Math.min(Math.ceil(needed / step) * step, MOST_BYTES));
  return [
    needed > MOST_BYTES ? words("over {bytes}", { bytes }) : words("about {bytes}", { bytes }),
    figure(Math.floor(room / step) * step),
  ];
}

export const tooManyBytes: Reason = (demand) => {
  const [needed, room] = byteFigures(demand);
  const { name } = demand.target;
  return words("the program needs {needed} bytes of memory, and the {name} has room for {room}", {
    needed,
    name,
    room,
  });
};

export const tooLargeAPiece: Reason = (demand) => {
  const [needed, room] = byteFigures(demand);
  const { name } = demand.target;
  return words(
    "it needs {needed} bytes of memory in one piece, and the {name} gives {room} at most",
    { needed, name, room },
  );
};

export const tooMuchCode: Reason = (demand) => {
  const [needed, room] = byteFigures(demand);
  const { name } = demand.target;
  return words("the program is {needed} bytes long, and the {name} has room for {room}", {
    needed,
    name,
    room,
  });
};

export const tooManyFibers: Reason = ({ target: { name }, needed, room }) =>
  words("{needed} parts of the program run at once, and the {name} has memory for about {room}", {
    needed,
    name,
    room,
  });

export const tooManyCalls: Reason = ({ target: { name }, needed, room }) =>
  words(
    "the function calls itself {needed} deep, and the {name} has memory for about {room} calls",
    { needed, name, room },
  );

export const USE_A_LOOP: Words = words("Use a loop instead.");

/** A warning, if any of the demands is too high. They are in the order of the targets. */
export function shortage(
  demands: readonly Demand[],
  reason: Reason,
  advice: Words,
  place: Place | undefined,
): Shortage | undefined {
  const unmet = demands.filter(({ needed, room }) => needed > room);
  if (unmet.length === 0) return undefined;
  const devices = {
    anyOf: unmet.map(({ target }) =>
      wordsAs("after “won't fit”", "the {name}", { name: target.name }),
    ),
  };
  const why = reason(unmet[0]);
  const fitting = demands.find((demand) => !unmet.includes(demand))?.target.name;
  const isSure = unmet.some(
    ({ target, needed, room }) => needed > room * (1 + (target.doubt ?? 0)),
  );
  const verdict = isSure
    ? words("This won't fit {devices}: {why}.", { devices, why })
    : words("This may not fit {devices}: {why}.", { devices, why });
  const comfort = fitting ? [words("It fits the {name}.", { name: fitting })] : [];
  const message = joined([verdict, advice, ...comfort]);
  return { severity: "warning", message, place, tooLargeFor: unmet.map(({ target }) => target.id) };
}
