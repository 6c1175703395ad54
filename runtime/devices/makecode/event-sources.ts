/** The numbers by which a board's parts raise events. Programs may name them: they are MakeCode's. */
export const sources = {
  A: 1,
  B: 2,
  AB: 3,
  radio: 9,
  serial: 12,
  gesture: 13,
  /** The other pins follow in order. */
  firstPin: 100,
  logo: 121,
  notify: 1023,
  melody: 2000,
  microphone: 3001,
} as const;
