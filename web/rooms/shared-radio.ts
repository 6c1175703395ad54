import { hasLink } from "../../runtime/devices";
import { isWave, ON_AIR } from "../../runtime/links/radio-waves";
import type { BenchPlan, DevicePlan } from "../../runtime/kernel/plan";
import type { Update } from "../../runtime/session";
import { Allowance } from "../../src/cloud/allowance";
import type { BenchController } from "../running/bench-controller";
import type { Unsubscribe } from "../widgets/signal";
import { currentRoom, waveHeard } from "./membership";

/** Each packet is kept as an input for as long as the run lasts. */
const HEARD_PER_SECOND = 500;
/** Packets that wait while the bench is paused, rewound or in a hidden tab. */
const MOST_WAITING = 200;

export function boardsIn({ programs, devices }: BenchPlan): DevicePlan[] {
  const withRadio = programs.filter((program) => hasLink(program, "radio"));
  return devices.filter((device) => withRadio.some(({ id }) => id === device.program));
}

/** Joins a bench's radio to the room's. What comes in is recorded as inputs, so a rewind has it. */
export function shareRadio(bench: BenchController): Unsubscribe {
  const allowance = new Allowance(HEARD_PER_SECOND);
  let waiting: string[] = [];
  const deliver = (): void => {
    if (waiting.length === 0 || bench.paused || bench.isReplaying || document.hidden) return;
    const board = bench.run && boardsIn(bench.run.plan).at(0);
    for (const wave of waiting.splice(0)) {
      if (board && allowance.take()) bench.act(board.id, "radio", ...wave.split(" "));
    }
  };
  const send = ({ effects }: Update): void => {
    const waves = effects.flatMap(({ type, data: { wave } }) =>
      type === ON_AIR && typeof wave === "string" && isWave(wave) ? [wave] : [],
    );
    if (!bench.isReplaying) currentRoom()?.send(waves);
    deliver();
  };
  const hear = (wave: string): void => {
    if (waiting.push(wave) > MOST_WAITING) waiting.shift();
    deliver();
  };
  const stops = [
    bench.updated.on(send),
    bench.restarted.on(() => (waiting = [])),
    waveHeard.on(hear),
  ];
  return () => stops.forEach((stop) => stop());
}
