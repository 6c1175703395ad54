// A run's report, as JSON and for people.
import pc from "picocolors";
import type { Message } from "../../runtime/kernel/records";
import type { DeviceReport, RunReport } from "../run/runner";
import { drawDisplay } from "./displays";
import { describeProblem, printable } from "./results";

const DEVICES_SHOWN = 24;
const MESSAGES_SHOWN = 12;

export function runJson({ time, devices, messages }: RunReport): object {
  return {
    time,
    devices: devices.map(({ id, kind, serial, leds, error, frames }) => ({
      id,
      kind,
      serial,
      leds,
      error: error ? { message: error.message.en, line: error.place?.line } : null,
      frames,
    })),
    messages: messages.map(({ time, via, from, to, data }) => ({ time, via, from, to, data })),
  };
}

export function describeRun({ time, devices, messages }: RunReport): string {
  const shown = devices.filter((device, index) => index < DEVICES_SHOWN || device.error);
  const lines = [`after ${time} ms`, ...shown.flatMap(describeDevice)];
  if (shown.length < devices.length) {
    lines.push("", `${devices.length - shown.length} more devices; --json lists them all`);
  }
  if (messages.length > 0) {
    const count = `${messages.length} ${messages.length === 1 ? "message" : "messages"}`;
    const heading = messages.length > MESSAGES_SHOWN ? `${count}, ending with` : count;
    lines.push("", pc.bold(heading), ...messages.slice(-MESSAGES_SHOWN).map(describeMessage));
  }
  return lines.join("\n");
}

function describeDevice({ id, kind, leds, serial, error, frames = [] }: DeviceReport): string[] {
  const body = [
    ...frames.flatMap((frame) => [pc.dim(`${frame.time} ms`), ...drawDisplay(kind, frame.leds)]),
    ...(frames.length > 0 ? [pc.dim("at the end")] : []),
    ...drawDisplay(kind, leds),
    ...serial.map((line) => `${pc.dim(">")} ${printable(line)}`),
    ...(error ? [describeProblem(error)] : []),
  ];
  return ["", `${pc.bold(printable(id))} ${pc.dim(kind)}`, ...body.map((line) => `  ${line}`)];
}

function describeMessage({ time, via, from, to, data }: Message): string {
  const hearers = to.length > DEVICES_SHOWN ? [...to.slice(0, DEVICES_SHOWN), "…"] : to;
  const route = `${from} → ${hearers.join(", ") || "nobody"}`;
  return printable(`  ${Math.floor(time)} ms  ${via}  ${route}  ${JSON.stringify(data)}`);
}
