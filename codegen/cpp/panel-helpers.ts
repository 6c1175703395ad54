// The panel's wiring and its calls for beginners, on a real board.
import { LED_MODES, LED_TICK_MS } from "../../runtime/devices/panel/led-modes";
import { BUTTON_PINS, D_PINS, LED_PINS } from "../../runtime/devices/panel/wiring";
import type { Chip } from "./chips";
import type { Helper, Helpers } from "./helpers";

/** D0 to D8 on an Uno. The buttons keep their numbers; the LEDs move to pins that can dim. */
const UNO_PINS = [7, 5, 4, 3, 2, 9, 10, 13, 8] as const;

export function isPinName(name: string): boolean {
  return /^((BUTTON_|LED_|D|A)\d|LED_BUILTIN)$/.test(name);
}

/** The name of the LED that is on this pin on the bench, and on another on an Uno. */
export function movedPin(pin: number): string | undefined {
  return LED_PINS.includes(pin) ? `LED_${LED_PINS.indexOf(pin)}` : undefined;
}

function pins(chip: Chip): [string, Helper][] {
  const isUno = chip.id === "uno";
  const define = (name: string, pin: number, note: string = ""): [string, Helper] => {
    const index = D_PINS.findIndex((each) => each === pin);
    return [
      name,
      { code: `const uint8_t ${name} = ${isUno ? UNO_PINS[index] : `D${index}`};${note}` },
    ];
  };
  return [
    ...BUTTON_PINS.map((pin, side) =>
      define(`BUTTON_${side}`, pin, " // a button from this pin to GND"),
    ),
    ...LED_PINS.map((pin, side) =>
      define(
        `LED_${side}`,
        pin,
        ` // an LED and a resistor from ${isUno ? "5V" : "3V3"} to this pin`,
      ),
    ),
    ...(isUno ? D_PINS.map((pin, index) => define(`D${index}`, pin)) : []),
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
  Serial: { setup: "Serial.begin(115200);" },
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

const uno: Helpers = {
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

const d1Mini: Helpers = {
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

export function panelHelpers(chip: Chip): Helpers {
  return { ...Object.fromEntries(pins(chip)), ...shared, ...(chip.id === "uno" ? uno : d1Mini) };
}
