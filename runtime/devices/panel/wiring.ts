// How the panel is wired. On the bench its pins have the numbers of a Wemos D1 mini.

/** The GPIO numbers of D0 to D8. */
export const D_PINS = [16, 5, 4, 0, 2, 14, 12, 13, 15] as const;

export const ANALOG_PIN = 17;

/** Each button joins its pin to ground. */
export const BUTTON_PINS: readonly number[] = [D_PINS[1], D_PINS[2]];

/** Each LED hangs between the supply and its pin, so it is lit while the pin is low. */
export const LED_PINS: readonly number[] = [D_PINS[6], D_PINS[5]];

/** As on an Uno, where it is lit while the pin is high. */
export const BUILT_IN_LED_PIN = 13;

/** 0 to 13 and A0 to A5 on an Uno, which takes in every pin of a D1 mini. */
export const PIN_COUNT = 20;

export const PIN_MODES = { INPUT: 0, OUTPUT: 1, INPUT_PULLUP: 2 } as const;
