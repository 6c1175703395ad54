// The panel's wiring and its calls for beginners, on a real board.
import { MODULUS, MULTIPLIER, STATE_FOR_ZERO } from "../../../runtime/devices/panel/arduino-random";
import { LED_MODES, LED_TICK_MS } from "../../../runtime/devices/panel/led-modes";
import { BUTTON_PLACES, LED_PLACES, wiringOf } from "../../../runtime/devices/panel/wiring";
import { membersOf, type Helper, type Helpers } from "../../targets/helper";

function pins(board: "uno" | "d1-mini"): [string, Helper][] {
  const isUno = board === "uno";
  const unoPins = wiringOf("uno").digitalPins;
  const define = (name: string, place: number, note: string = ""): [string, Helper] => [
    name,
    { code: `const uint8_t ${name} = ${isUno ? unoPins[place] : `D${place}`};${note}` },
  ];
  return [
    ...BUTTON_PLACES.map((place, side) =>
      define(`BUTTON_${side}`, place, " // a button from this pin to GND"),
    ),
    ...LED_PLACES.map((place, side) =>
      define(
        `LED_${side}`,
        place,
        ` // an LED and a resistor from ${isUno ? "5V" : "3V3"} to this pin`,
      ),
    ),
    ...(isUno ? unoPins.map((_, place) => define(`D${place}`, place)) : []),
  ];
}

const modes = Object.entries(LED_MODES).map(([name, value]) => `${name} = ${value}`);

const PANEL = `// The two buttons and the two LEDs. They are tended in every pass of loop and every wait.
struct PanelSide {
  uint8_t buttonPin, ledPin, ledMode;
  bool isHeld, wentDown, wasPressed;
  uint32_t changedAt;
  void (*handler)();

  void show() {
    static uint16_t noise = 1;
    noise = noise * 25173U + 13849U;
    uint8_t phase = millis() / ${LED_TICK_MS} % 64;
    uint32_t height = phase < 32 ? phase : 63 - phase;
    uint8_t level = ledMode == LedMode::On ? 255 : 0;
    if (ledMode == LedMode::Fade) level = height * height * 255 / (31 * 31);
    if (ledMode == LedMode::Flicker) level = noise >> 8;
    analogWrite(ledPin, 255 - level);
  }

  bool isMoving() { return ledMode == LedMode::Fade || ledMode == LedMode::Flicker; }

  void watch() {
    bool isDown = digitalRead(buttonPin) == LOW;
    // A real button bounces for a few milliseconds.
    if (isDown == isHeld || millis() - changedAt < 10) return;
    changedAt = millis();
    isHeld = isDown;
    if (isDown) wentDown = true;
  }
};

PanelSide panelSides[2];

void startPanel() {
  panelSides[0].buttonPin = BUTTON_0;
  panelSides[1].buttonPin = BUTTON_1;
  panelSides[0].ledPin = LED_0;
  panelSides[1].ledPin = LED_1;
  for (PanelSide& side : panelSides) pinMode(side.buttonPin, INPUT_PULLUP);
}

void tendPanel() {
  static uint32_t tickedAt;
  bool ticks = millis() - tickedAt >= ${LED_TICK_MS};
  if (ticks) tickedAt = millis();
  for (PanelSide& side : panelSides) {
    side.watch();
    if (ticks && side.isMoving()) side.show();
  }
  yield();
}

void pollPanel() {
  tendPanel();
  for (PanelSide& side : panelSides) {
    side.wasPressed = side.wentDown;
    side.wentDown = false;
  }
  for (PanelSide& side : panelSides) {
    if (side.wasPressed && side.handler) side.handler();
  }
}

void waitTending(uint32_t ms) {
  for (uint32_t since = micros(); ms > 0; tendPanel()) {
    if (micros() - since >= 1000) ms--, since += 1000;
  }
}
#define delay waitTending`;

function onPanel(code: string): Helper {
  return { needs: ["panel"], code };
}

const shared: Helpers = {
  LedMode: { code: `struct LedMode {\n  enum : uint8_t { ${modes.join(", ")} };\n};` },
  panel: {
    name: "PanelSide",
    code: PANEL,
    needs: ["BUTTON_0", "BUTTON_1", "LED_0", "LED_1", "LedMode", "analogWrite"],
    declares: ["panelSides", "startPanel", "tendPanel", "pollPanel", "waitTending"],
    setup: "startPanel();",
    loop: "pollPanel();",
  },
  onButtonPressed: onPanel(`void onButtonPressed(uint8_t button, void (*handler)()) {
  if (button < 2) panelSides[button].handler = handler;
}`),
  buttonPressed: onPanel(
    "bool buttonPressed(uint8_t button) { return button < 2 && panelSides[button].wasPressed; }",
  ),
  buttonHeld: onPanel(`bool buttonHeld(uint8_t button) {
  tendPanel();
  return button < 2 && panelSides[button].isHeld;
}`),
  setLed: onPanel(`void setLed(uint8_t led, uint8_t mode) {
  if (led >= 2 || (mode == panelSides[led].ledMode && panelSides[led].isMoving())) return;
  panelSides[led].ledMode = mode;
  panelSides[led].show();
}`),
  setLedBrightness: onPanel(`void setLedBrightness(uint8_t led, uint8_t brightness) {
  if (led >= 2) return;
  panelSides[led].ledMode = LedMode::On;
  analogWrite(panelSides[led].ledPin, 255 - brightness);
}`),
  Serial: {},
  ...membersOf("Serial", ["begin"]),
  constrain: {
    name: "constrained",
    code: `int32_t constrained(int32_t value, int32_t low, int32_t high) {
  return value < low ? low : value > high ? high : value;
}`,
  },
  bitChecked: { code: "uint32_t bitChecked(uint8_t n) { return bit(n & 31); }" },
  bitReadChecked: {
    code: "uint8_t bitReadChecked(uint32_t value, uint8_t n) { return bitRead(value, n & 31); }",
  },
};

/** In microseconds. */
export const LONGEST_UNO_WAIT = 16383;

export const unoHelpers: Helpers = {
  ...Object.fromEntries(pins("uno")),
  ...shared,
  longMicroseconds: {
    name: "waitMicroseconds",
    code: `// An Uno's own delayMicroseconds goes wrong above ${LONGEST_UNO_WAIT}.
void waitMicroseconds(uint16_t us) {
  for (; us > 10000; us -= 10000) delayMicroseconds(10000);
  delayMicroseconds(us);
}
#define delayMicroseconds waitMicroseconds`,
  },
  random: {
    code: `// Left to itself, an Uno draws the same numbers each time it is switched on.
void seedFromNoise() {
  uint32_t seed = 0;
  for (uint8_t i = 0; i < 16; i++) seed = seed * 31 + analogRead(A0);
  randomSeed(seed);
}`,
    declares: ["seedFromNoise"],
    setup: "seedFromNoise();",
  },
};

export const d1MiniHelpers: Helpers = {
  ...Object.fromEntries(pins("d1-mini")),
  ...shared,
  random: { needs: ["dice"] },
  randomSeed: { needs: ["dice"] },
  dice: {
    name: "diceState",
    code: `// The generator of an Uno, so that a seed gives the same numbers on both boards.
int32_t diceState;
void seedFromNoise() { diceState = secureRandom(1, 2147483647); }
void seedDice(uint32_t seed) { if (seed != 0) diceState = seed; }
int32_t rollDice(int32_t limit) {
  if (limit == 0) return 0;
  diceState = (diceState ? diceState : ${STATE_FOR_ZERO}) * ${MULTIPLIER}LL % ${MODULUS};
  if (diceState < 0) diceState += ${MODULUS};
  return diceState % limit;
}
int32_t rollDice(int32_t low, int32_t limit) {
  return low >= limit ? low : (uint32_t)low + rollDice((uint32_t)limit - low);
}
#define random rollDice
#define randomSeed seedDice`,
    declares: ["seedFromNoise", "seedDice", "rollDice"],
    setup: "seedFromNoise();",
  },
  printDecimals: {
    needs: ["Serial"],
    code: `// The digits that an Uno prints.
void printDecimals(float x, uint8_t decimals = 2) {
  float rest = fabsf(x), half = 0.5f;
  if (!(rest < 4294967296.0f)) {
    Serial.print(x != x ? F("nan") : rest == INFINITY ? F("inf") : F("ovf"));
    return;
  }
  for (uint8_t i = 0; i < decimals; i++) half /= 10;
  rest += half;
  if (x < 0) Serial.print('-');
  Serial.print((uint32_t)rest);
  if (decimals > 0) Serial.print('.');
  for (uint8_t i = 0; i < decimals; i++) {
    rest = (rest - floorf(rest)) * 10;
    Serial.print((int)rest);
  }
}`,
  },
  printInBase: {
    needs: ["Serial"],
    code: `// On an Uno, base 0 writes a byte.
template <typename T> void printInBase(T number, int base) {
  if (base == 0) Serial.write((uint8_t)number);
  else Serial.print(number, base);
}`,
  },
  analogWrite: { setup: "analogWriteRange(255);" },
  map: {
    name: "mapped",
    code: `// The map of an Uno, which drops the fraction.
int32_t mapped(int32_t x, int32_t fromLow, int32_t fromHigh, int32_t low, int32_t high) {
  int32_t stretched = ((uint32_t)x - fromLow) * ((uint32_t)high - low);
  return fromLow == fromHigh ? low : stretched / (fromHigh - fromLow) + (uint32_t)low;
}`,
  },
};
