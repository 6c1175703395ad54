// A run's report, as JSON and for people.
import pc from "picocolors";
import { SERIAL_LINE_LENGTH } from "../../../runtime/kernel/device";
import type { Message } from "../../../runtime/kernel/records";
import { limits } from "../../../runtime/limits";
import type { Problem } from "../../../runtime/problem";
import { words } from "../../../runtime/words";
import { inEnglish } from "../../../speech/speaker";
import type { DeviceReport, LeftOut, RunReport } from "../../run/runner";
import { drawDisplay } from "./displays";
import { describeProblem, printable } from "./results";

const DEVICES_SHOWN = 24;
const MESSAGES_SHOWN = 12;

export function runJson({ time, devices, messages, leftOut }: RunReport): object {
  return {
    time,
    devices: devices.map(
      ({ id, kind, name, at, heading, serial, leds, brightness, error, frames }) => ({
        id,
        kind,
        name,
        at,
        heading,
        serial,
        leds,
        brightness,
        error: error ? { message: inEnglish(error.message), line: error.place?.line } : null,
        frames: frames?.map((frame) => ({ time: frame.time, leds: frame.leds })),
      }),
    ),
    messages: messages.map(({ time, via, from, to, data }) => ({ time, via, from, to, data })),
    leftOut: Object.values(leftOut).some(Boolean) ? leftOut : undefined,
  };
}

export function leftOutWarnings({ serialLines, lineEnds, messages }: LeftOut): Problem[] {
  const kept = limits.logEntries;
  const texts = [
    serialLines > 0 &&
      words(
        "Only the latest {kept} serial lines are kept. Earlier lines left out: {serialLines}.",
        { kept, serialLines },
      ),
    lineEnds > 0 &&
      words(
        "A serial line keeps only its first {serialLineLength} characters. Lines cut short: {lineEnds}.",
        { serialLineLength: SERIAL_LINE_LENGTH, lineEnds },
      ),
    messages > 0 &&
      words("Only the latest {kept} messages are kept. Earlier messages left out: {messages}.", {
        kept,
        messages,
      }),
  ];
  return texts
    .filter((text) => text !== false)
    .map((message) => ({ severity: "warning", message }));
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

function describeDevice(device: DeviceReport): string[] {
  const { id, kind, serial, error, frames = [] } = device;
  const body = [
    ...frames.flatMap((frame) => [pc.dim(`${frame.time} ms`), ...drawDisplay(kind, frame)]),
    ...(frames.length > 0 ? [pc.dim("at the end")] : []),
    ...drawDisplay(kind, device),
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
