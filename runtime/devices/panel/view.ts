/** All that a panel's picture needs. Brightness goes from 0 to 255. */
export type PanelView = {
  readonly leds: readonly number[];
  readonly builtInLed: number;
  readonly held: readonly boolean[];
};
