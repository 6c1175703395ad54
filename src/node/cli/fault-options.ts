// The flags that put faults on a bench, in place of those of the same kind in its file.
import { InvalidArgumentError, type Command } from "commander";
import {
  MOST_RADIO_DELAY,
  strayFaults,
  type Faults,
  type DevicePair,
} from "../../../runtime/kernel/faults";
import { UserError } from "../../../runtime/words";
import type { Project } from "../../project/project";
import { wholeNumber } from "./options";

export interface FaultOptions extends Omit<Faults, "deadLinks" | "oneWayLinks"> {
  readonly deadLink?: readonly DevicePair[];
  readonly oneWayLink?: readonly DevicePair[];
}

function percent(text: string): number {
  const value = Number(/^(\d+(?:\.\d+)?)%?$/.exec(text)?.[1]);
  if (value <= 100) return value;
  throw new InvalidArgumentError("It must be a percentage from 0 to 100.");
}

function addDevice(id: string, earlier: readonly string[] = []): string[] {
  return [...earlier, id];
}

function addLink(text: string, earlier: readonly DevicePair[] = []): DevicePair[] {
  const [from, to, ...rest] = text.trim().split(/[\s,]+/);
  if (to && from !== to && rest.length === 0) return [...earlier, [from, to]];
  throw new InvalidArgumentError('It must name two boards or two tiles, as in "1 2".');
}

export function addFaultOptions(command: Command): Command {
  return command
    .optionsGroup("Faults:")
    .option("--radio-loss <percent>", "how many radio packets each board misses", percent)
    .option("--radio-delay <ms>", "how late each radio packet is", wholeNumber(0, MOST_RADIO_DELAY))
    .option("--out-of-range <device>", "a board that hears no other and is not heard", addDevice)
    .option("--switched-off <device>", "a device that stays off", addDevice)
    .option("--dead-link <devices>", 'two boards or tiles that can\'t talk, as in "1 2"', addLink)
    .option("--one-way-link <devices>", '"1 2": 2 hears 1, but 1 does not hear 2', addLink)
    .optionsGroup("Options:");
}

export function withFaults(project: Project, options: FaultOptions): Project {
  const { radioLoss, radioDelay, outOfRange, switchedOff, deadLink, oneWayLink } = options;
  const all: Faults = {
    radioLoss,
    radioDelay,
    outOfRange,
    switchedOff,
    deadLinks: deadLink,
    oneWayLinks: oneWayLink,
  };
  const [stray] = strayFaults(all, project.devices);
  if (stray) throw new UserError(stray);
  const given = Object.entries(all).filter(([, value]) => value !== undefined);
  return { ...project, faults: { ...project.faults, ...Object.fromEntries(given) } };
}
