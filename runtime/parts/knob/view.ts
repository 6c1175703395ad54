export type KnobView = {
  readonly kind: "knob";
  readonly pin: string;
  /** From 0 to 1023. */
  readonly value: number;
};
