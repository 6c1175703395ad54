// A run's report, as JSON and for people.
import pc from "picocolors";
import { SERIAL_LINE_LENGTH } from "../../../runtime/kernel/device";
import type { Message } from "../../../runtime/kernel/records";
import { limits } from "../../../runtime/limits";
import type { Problem } from "../../../runtime/problem";
import { words } from "../../../runtime/words";
import { inEnglish } from "../../../speech/speaker";
import { listedName, listedNameOf, shownName, type Named } from "../../project/device-names";
import type { DeviceReport, LeftOut, RunReport } from "../../run/runner";
import { drawDisplay } from "./displays";
import { describeLog } from "./log-output";
import { drawParts } from "./draw-parts";
import { describeProblem, printable } from "./results";
import { sideBySide, terminalWidth } from "./side-by-side";

/** More than this stand side by side, unless each has its frames to show. */
const LISTED_SINGLY = 4;
const DEVICES_SHOWN = 100;
const FILMS_SHOWN = 24;
const HEARERS_SHOWN = 24;
const NAME_LETTERS = 12;
const MESSAGES_SHOWN = 12;

export function runJson({ time, devices, messages, leftOut }: RunReport): object {
  return {
    time,
    devices: devices.map(
      ({ id, kind, name, at, heading, serial, leds, brightness, parts, log, error, frames }) => ({
        id,
        kind,
        name,
        at,
        heading,
        serial,
        leds,
        brightness,
        parts,
        log,
        error: error ? { message: inEnglish(error.message), line: error.place?.line } : null,
        frames: frames?.map((frame) => ({ time: frame.time, leds: frame.leds })),
      }),
    ),
    messages,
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
  const lines = [`after ${time} ms`, ...describeDevices(devices)];
  if (messages.length > 0) {
    const count = `${messages.length} ${messages.length === 1 ? "message" : "messages"}`;
    const heading = messages.length > MESSAGES_SHOWN ? `${count}, ending with` : count;
    lines.push(
      "",
      pc.bold(heading),
      ...messages.slice(-MESSAGES_SHOWN).map((each) => describeMessage(each, devices)),
    );
  }
  return lines.join("\n");
}

function describeDevices(devices: readonly DeviceReport[]): string[] {
  const hasFrames = devices.some(({ frames }) => frames?.length);
  const most = hasFrames ? FILMS_SHOWN : DEVICES_SHOWN;
  const shown = devices.filter((device, index) => index < most || device.error);
  const lines =
    hasFrames || devices.length <= LISTED_SINGLY
      ? shown.flatMap(describeDevice)
      : [...sideBySide(shown.map(smallPicture), terminalWidth()), ...shown.flatMap(describeTalk)];
  const rest = devices.length - shown.length;
  return rest > 0 ? [...lines, "", `${rest} more devices; --json lists them all`] : lines;
}

function title(device: DeviceReport): string {
  return pc.bold(printable(listedName(device)));
}

function place({ at, isOnDesk }: DeviceReport): string[] {
  return at && !isOnDesk ? [`${at.map((metres) => Number(metres.toFixed(1))).join(", ")} m`] : [];
}

function smallPicture(device: DeviceReport): string[] {
  const name = [...shownName(device)];
  const short =
    name.length > NAME_LETTERS ? `${name.slice(0, NAME_LETTERS - 1).join("")}…` : name.join("");
  const heading = title({ ...device, name: short });
  return [heading, ...drawDisplay(device.kind, device), ...place(device).map(pc.dim)];
}

/** What it has printed and logged, and why it has stopped. */
function talk({ serial, log, error }: DeviceReport): string[] {
  const lines = serial.map((line) => `${pc.dim(">")} ${printable(line)}`);
  const printed = [...lines, ...(log ? describeLog(log) : [])];
  return error ? [...printed, describeProblem(error)] : printed;
}

function describeTalk(device: DeviceReport): string[] {
  const lines = talk(device).map((line) => `  ${line}`);
  return lines.length > 0 ? ["", title(device), ...lines] : [];
}

function describeDevice(device: DeviceReport): string[] {
  const { kind, frames = [] } = device;
  const body = [
    ...frames.flatMap((frame) => [pc.dim(`${frame.time} ms`), ...drawDisplay(kind, frame)]),
    ...(frames.length > 0 ? [pc.dim("at the end")] : []),
    ...drawDisplay(kind, device),
    ...drawParts(device.parts),
    ...talk(device),
  ];
  const about = pc.dim([kind, ...place(device)].join(" at "));
  return ["", `${title(device)} ${about}`, ...body.map((line) => `  ${line}`)];
}

function describeMessage(
  { time, via, from, to, data }: Message,
  devices: readonly Named[],
): string {
  const hearers = to.length > HEARERS_SHOWN ? [...to.slice(0, HEARERS_SHOWN), "…"] : to;
  const name = (id: string): string => listedNameOf(devices, id);
  const route = `${name(from)} → ${hearers.map(name).join(", ") || "nobody"}`;
  return printable(`  ${Math.floor(time)} ms  ${via}  ${route}  ${JSON.stringify(data)}`);
}
