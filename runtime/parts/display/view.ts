export const WIDTH = 128;
export const HEIGHT = 64;

export const LIT = "#";
export const DARK = ".";

export type DisplayView = {
  readonly kind: "display";
  readonly address: number;
  readonly on: boolean;
  /** From 0 to 255. */
  readonly contrast: number;
  /** What the eye sees, from the top: a text of 128 `LIT` or `DARK` for each row. */
  readonly rows: readonly string[];
};
