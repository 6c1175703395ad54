import { element } from "./html";

export interface NumberBox {
  readonly label: string;
  readonly range: readonly [min: number, max: number];
  readonly step: number;
  /** Absent where a block works the value out. */
  readonly set?: (value: number) => void;
  readonly settled: () => void;
}

/** A labelled box in a popup, for a whole number that the block also shows. */
export function numberBox({ label, range, step, set, settled }: NumberBox): {
  readonly label: HTMLLabelElement;
  readonly input: HTMLInputElement;
} {
  const [min, max] = range;
  const input = element("input", { type: "number", min, max, step });
  input.disabled = !set;
  input.addEventListener("input", () => {
    const value = Math.round(input.valueAsNumber);
    if (value >= min) set?.(Math.min(max, value));
  });
  input.addEventListener("change", settled);
  return { label: element("label", {}, label, input), input };
}
