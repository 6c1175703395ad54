export const colours = ["red", "yellow", "green", "blue", "white"] as const;

export type LedView = {
  readonly kind: "led";
  readonly pin: string;
  readonly colour: (typeof colours)[number];
  readonly on: boolean;
  /** From 0 to 1023. */
  readonly level: number;
};
