/** Each stands out by 3 to 1 or more both on paper and on the bench. */
const COLOURS = [
  "#1f77d0",
  "#e0452b",
  "#1a9850",
  "#9a5fe0",
  "#b8860b",
  "#0a97a8",
  "#dc4a9e",
  "#7d9410",
  "#b0693c",
  "#6a7ff0",
  "#e06c00",
  "#c2506a",
  "#7a8194",
];

const DASHES = [[], [7, 4], [2, 3]];

export interface Pen {
  readonly colour: string;
  readonly dash: readonly number[];
}

/** In high contrast, neighbours differ by their dashes as well. */
export function penOf(place: number, isHighContrast: boolean): Pen {
  const round = Math.floor(place / COLOURS.length);
  const dash = DASHES[(isHighContrast ? place : round) % DASHES.length];
  return { colour: COLOURS[place % COLOURS.length], dash };
}
