// An HC-SR04. When its trigger falls, it raises its echo for as long as sound takes there and back.
import type { Micros } from "../../kernel/clock";
import type { Part, PartKind, PartPlan, Port, Pulse, Sign } from "../../kernel/part";
import { words } from "../../words";
import { RANGE, type SonarView } from "./view";

const MICROS_PER_CM = 58;
/** It sends its burst first. */
const DELAY: Micros = 450;
/** How long it waits for an echo that doesn't come. */
const PATIENCE: Micros = 38_000;
const USUAL_CM = 30;

export class Sonar implements Part {
  private readonly trigger: string;
  private readonly echo: string;
  private isTriggerHigh: boolean = false;

  /** `measure` gives centimetres, or `Infinity`. Without it, the distance is set by hand. */
  constructor(
    private readonly port: Port,
    plan: PartPlan,
    private readonly measure: () => number = () => port.reading("distance", plan.pin!) ?? USUAL_CM,
  ) {
    this.trigger = plan.pin!;
    this.echo = typeof plan.echo === "string" ? plan.echo : this.trigger;
    port.hold(this.echo, 0);
    port.onOutput(this.trigger, (output) => {
      const wasHigh = this.isTriggerHigh;
      this.isTriggerHigh = output !== undefined && output.level > 0;
      if (wasHigh && output?.level === 0) this.ping(port.now);
    });
  }

  view(): SonarView {
    const cm = this.distance();
    const distance = cm === undefined ? null : Math.round(cm * 10) / 10;
    return { kind: "sonar", pin: this.trigger, echo: this.echo, distance };
  }

  /** A real one is deaf until its echo is over. This one begins again, so that no reading is false. */
  ping(triggered: Micros): void {
    const cm = this.distance();
    const length = cm === undefined ? PATIENCE : Math.round(cm * MICROS_PER_CM);
    this.port.pulse(this.echo, Math.max(triggered + DELAY, this.port.now + 1), length);
  }

  private distance(): number | undefined {
    const cm = this.measure();
    return cm <= RANGE.farthest ? Math.max(RANGE.nearest, cm) : undefined;
  }
}

/** Clocks of other chips have short pulses too, but in trains, and nobody measures what follows. */
function isTrigger(type: Sign["type"], { length, quiet }: Pulse): boolean {
  return type === "measure" ? length <= 25_000 : length >= 5 && length <= 100 && quiet > 1000;
}

export const sonar: PartKind = {
  id: "sonar",
  title: ({ pin = "none" }) => words("the sonar{pin, select, none {} other { at {pin}}}", { pin }),
  facts: {
    distance: {
      say: (part, distance) => words("{part} has the distance {distance}", { part, distance }),
    },
    echo: { say: (part, echo) => words("{part} has its echo at {echo}", { part, echo }) },
  },
  create(port, plan, sign) {
    const part = new Sonar(port, plan);
    if (sign && "after" in sign) part.ping(sign.after.end);
    return part;
  },
  guess: (sign) =>
    "after" in sign && isTrigger(sign.type, sign.after)
      ? { kind: "sonar", pin: sign.after.pin, echo: sign.pin }
      : undefined,
};
