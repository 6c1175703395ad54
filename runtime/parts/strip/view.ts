export const shapes = ["strip", "ring", "matrix"] as const;
export type Shape = (typeof shapes)[number];

/** The order of a pixel's bytes on the wire. */
export const orders = ["GRB", "GRBW", "RGB"] as const;
export type Order = (typeof orders)[number];

export const MOST_PIXELS = 2048;

/** A setting that is absent is the first of its list. */
export type StripView = {
  readonly kind: "strip";
  readonly pin: string;
  /** Each `[r, g, b]` from 0 to 255, with white as a fourth where the LEDs have it. */
  readonly pixels: readonly (readonly number[])[];
  readonly order?: Order;
  readonly shape?: Shape;
  /** Of a matrix. */
  readonly width?: number;
  /** Every second row of the matrix runs backwards. */
  readonly zigzag?: true;
};
