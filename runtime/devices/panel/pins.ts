import type { Device } from "../../kernel/device";
import { words } from "../../words";
import { Glow } from "./glow";
import { LAST_PIN, PIN_MODES, type Wiring } from "./wiring";

const HIGH = 255;

interface Pin {
  output: boolean;
  /** How much of the time an output is high, 0 to 255. On an input, high turns on the pull-up. */
  duty: number;
}

/** The chip's pins and what is wired to them. */
export class Pins {
  private readonly pins: Pin[] = Array.from({ length: LAST_PIN + 1 }, () => ({
    output: false,
    duty: 0,
  }));
  private readonly glows: Map<number, Glow> = new Map();

  constructor(
    private readonly device: Device,
    private readonly wiring: Wiring,
    private readonly held: readonly boolean[],
  ) {
    const lookAgain = (ms: number): void => device.after(ms, () => device.changed());
    for (const pin of [...wiring.ledPins, wiring.builtInPin])
      this.glows.set(pin, new Glow(lookAgain));
  }

  /** Of the LED on this pin. */
  brightness(pin: number): number {
    return this.glows.get(pin)!.seenAt(this.device.uptime);
  }

  setMode(pin: number, mode: number): void {
    if (mode === PIN_MODES.INPUT) this.change(pin, { output: false, duty: 0 });
    else if (mode === PIN_MODES.INPUT_PULLUP) this.change(pin, { output: false, duty: HIGH });
    else this.change(pin, { output: true });
  }

  write(pin: number, high: boolean): void {
    if (this.glows.has(pin) && !this.pins[pin].output) {
      this.device.warn(
        "not-an-output",
        words("This pin is still an input, so its LED stays dark. Set its mode to OUTPUT first."),
      );
    }
    this.change(pin, { duty: high ? HIGH : 0 });
  }

  writeDuty(pin: number, value: number): void {
    if (value < 0 || value > HIGH) {
      this.device.warn(
        "duty",
        words("{value} is not between 0 and 255. Each kind of board does something else with it.", {
          value,
        }),
      );
    }
    const { builtInPin, isLikeUno } = this.wiring;
    if (!isLikeUno) this.change(pin, { output: true, duty: Math.max(0, Math.min(value, HIGH)) });
    else if (pin === builtInPin) this.change(pin, { output: true, duty: value < 128 ? 0 : HIGH });
    else this.change(pin, { output: true, duty: value & HIGH });
  }

  read(pin: number): boolean {
    if (!this.exists(pin) || this.held[this.wiring.buttonPins.indexOf(pin)]) return false;
    const { output, duty } = this.pins[pin];
    if (output || duty > 0) return duty > HIGH / 2;
    if (this.wiring.ledPins.includes(pin)) return true;
    this.device.warn(
      "floating",
      words(
        "Nothing holds this pin high or low, so it reads at random. Set its mode to INPUT_PULLUP.",
      ),
    );
    return this.device.random.chance(0.5);
  }

  private change(pin: number, change: Partial<Pin>): void {
    if (!this.exists(pin)) return;
    const { output, duty } = Object.assign(this.pins[pin], change);
    const glow = this.glows.get(pin);
    if (!glow) return;
    const level = pin === this.wiring.builtInPin && this.wiring.isLikeUno ? duty : HIGH - duty;
    glow.set(output ? level : 0, this.device.uptime);
    this.device.changed();
  }

  private exists(pin: number): boolean {
    if (pin <= this.wiring.analogPins.at(-1)!) return true;
    this.device.warn("no-pin", words("There is no pin {pin}.", { pin }));
    return false;
  }
}
