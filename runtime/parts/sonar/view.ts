/** In centimetres. Anything nearer reads as the nearest, and anything farther gives no echo. */
export const RANGE = { nearest: 2, farthest: 400 } as const;

export type SonarView = {
  readonly kind: "sonar";
  /** The trigger. */
  readonly pin: string;
  readonly echo: string;
  /** In centimetres. Null if nothing is in range. */
  readonly distance: number | null;
};
