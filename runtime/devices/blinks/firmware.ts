// The figures of Move38's blinklib and BlinkBIOS. Times are milliseconds.

export const link = {
  /** IR_DATA_VALUE_MAX */
  maxValue: 63,
  /** IR_DATAGRAM_LEN */
  maxDatagramBytes: 16,
  /** A face that hears nothing calls out this often, plus its own number. */
  probeEvery: 150,
  expiresAfter: 200,
} as const;

/**
 * Fitted to the firmware in an emulator: about 110 passes a second alone, 55 among six
 * neighbours, and 35 ms for a new value to reach a neighbour.
 */
export const pace = {
  /** A pass waits for the display's next frame before it transmits. */
  frame: 7.68,
  /** Each tile's oscillator is off by up to this share. */
  spread: 0.05,
  /** The faces transmit one after another, and a value takes this long. */
  packet: 4,
  byte: 1.8,
  /** Each face's packets come late by up to this much. */
  lag: 2.5,
} as const;

export const press = {
  debounce: 20,
  /** Clicks are counted this long after the latest press. */
  clickWindow: 330,
  long: 1200,
  longLong: 3000,
  sleep: 6000,
} as const;

export const sleep = {
  after: 10 * 60_000,
  /** Asleep for this long, a tile no longer listens to its neighbours. */
  deafAfter: 11 * 60_000,
  /** A tile passes on the news of a press at most this often. */
  newsEvery: 2000,
} as const;

/** `randomize` gathers 32 bits, one for each tick of a 16 ms watchdog. */
export const RANDOMIZE_MS = 32 * 16;

export const SERIAL_NUMBER_LENGTH = 9;

export const startStates = { powerUp: 0, sharedGame: 1, downloadedGame: 2 } as const;
