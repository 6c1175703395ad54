// How the panel is wired. A pin's number depends on the board that the program is for.

export interface Wiring {
  /** The numbers of D0 to D8, and of A0 onwards. */
  readonly digitalPins: readonly number[];
  readonly analogPins: readonly number[];
  /** Each button joins its pin to ground. */
  readonly buttonPins: readonly number[];
  /** Each LED hangs between the supply and its pin, so it is lit while the pin is low. */
  readonly ledPins: readonly number[];
  readonly builtInPin: number;
  /**
   * An Uno's own LED is lit while its pin is high and can't be dimmed, and its `analogWrite` wraps.
   * A D1 mini's is lit while low, and its `analogWrite` stops at 0 and 255.
   */
  readonly isLikeUno: boolean;
}

/** Which of D0 to D8 they are on. */
export const BUTTON_PLACES = [1, 2] as const;
export const LED_PLACES = [6, 5] as const;

function wired(digitalPins: number[], analogPins: number[], isLikeUno: boolean): Wiring {
  return {
    digitalPins,
    analogPins,
    buttonPins: BUTTON_PLACES.map((place) => digitalPins[place]),
    ledPins: LED_PLACES.map((place) => digitalPins[place]),
    builtInPin: isLikeUno ? 13 : 2,
    isLikeUno,
  };
}

const GPIO_NUMBERS = [16, 5, 4, 0, 2, 14, 12, 13, 15];

/** A D1 mini has only A0. The others keep out of its pins' way, so that the names can be run. */
const SPARE_ANALOG = [17, 18, 19, 20, 21, 22];

/** The buttons have a D1 mini's numbers, and the LEDs are on pins that can dim. */
const UNO = wired([7, 5, 4, 3, 2, 9, 10, 13, 8], [14, 15, 16, 17, 18, 19], true);
const D1_MINI = wired(GPIO_NUMBERS, SPARE_ANALOG, false);
const EITHER = wired(GPIO_NUMBERS, SPARE_ANALOG, true);

/** A program that names no board can be exported for either, as long as it uses the pins' names. */
export function wiringOf(board: string | undefined): Wiring {
  return board === "uno" ? UNO : board === "d1-mini" ? D1_MINI : EITHER;
}

/** Undefined if it is not a pin's name. */
export function pinNumber(name: string, board?: string): number | undefined {
  const { digitalPins, analogPins, buttonPins, ledPins, builtInPin } = wiringOf(board);
  if (name === "LED_BUILTIN") return builtInPin;
  const [, family, index] = /^(D|A|BUTTON_|LED_)(\d)$/.exec(name) ?? [];
  return { D: digitalPins, A: analogPins, BUTTON_: buttonPins, LED_: ledPins }[family]?.[+index];
}

export function isPinName(name: string): boolean {
  return pinNumber(name) !== undefined;
}

/** No board's pin has a larger number. */
export const LAST_PIN = Math.max(...SPARE_ANALOG);

export const LED_PINS: readonly number[] = EITHER.ledPins;

export const PIN_MODES = { INPUT: 0, OUTPUT: 1, INPUT_PULLUP: 2 } as const;
