export type ServoView = {
  readonly kind: "servo";
  readonly pin: string;
  /** From 0 to 180: what its latest pulses stood for. */
  readonly angle: number;
  /** Only of one that turns round and round: from -100 to 100 per cent. */
  readonly speed?: number;
  /** It gets no pulses, and so neither holds nor turns. */
  readonly idle?: true;
};
