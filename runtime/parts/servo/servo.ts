// A hobby servo. The length of its pulses is an angle or, if it is continuous, a speed.
import type { Output, Part, PartKind, PartPlan, Port } from "../../kernel/part";
import { words } from "../../words";
import type { ServoView } from "./view";

const PULSE_MICROS = { shortest: 500, span: 2000, longestHeard: 3000 } as const;
const SHORTEST_PERIOD_MICROS = 3000;
const MIDDLE = 90;

class Servo implements Part {
  private angle: number = MIDDLE;
  private isIdle: boolean = true;

  constructor(
    private readonly port: Port,
    private readonly plan: PartPlan,
  ) {
    port.onOutput(plan.pin!, (output) => this.follow(output));
  }

  view(): ServoView {
    const { angle, isIdle, plan } = this;
    const isContinuous = plan.continuous ?? this.port.hints(plan.pin!).continuous;
    const speed = isIdle ? 0 : Math.round((100 * (angle - MIDDLE)) / MIDDLE);
    return {
      kind: "servo",
      pin: plan.pin!,
      angle,
      ...(isContinuous === true && { speed }),
      ...(isIdle && { idle: true }),
    };
  }

  private follow(output: Output | undefined): void {
    const { shortest, span, longestHeard } = PULSE_MICROS;
    const wave = output?.wave;
    this.isIdle = !wave || wave.high > longestHeard || wave.period < SHORTEST_PERIOD_MICROS;
    if (!wave || this.isIdle) return;
    const angle = Math.round(((wave.high - shortest) * 2 * MIDDLE) / span);
    this.angle = Math.max(0, Math.min(2 * MIDDLE, angle));
  }
}

export const servo: PartKind = {
  id: "servo",
  title: ({ pin = "none" }) => words("the servo{pin, select, none {} other { at {pin}}}", { pin }),
  facts: {
    speed: { say: (part, speed) => words("{part} turns at the speed {speed}", { part, speed }) },
    angle: { say: (part, angle) => words("{part} has the angle {angle}", { part, angle }) },
  },
  create: (port, plan) => new Servo(port, plan),
  guess: (sign) => (sign.type === "servo" ? { kind: "servo", pin: sign.pin } : undefined),
};
