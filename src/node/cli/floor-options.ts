// The flags that say how boards start, hear and are wired, in place of what their file says.
import { InvalidArgumentError, type Command } from "commander";
import type { Conditions, Wire } from "../../../runtime/kernel/conditions";
import { limits } from "../../../runtime/limits";
import type { Problem } from "../../../runtime/problem";
import { objectionToWire, parseEnd } from "../../../runtime/world/wires";
import type { Opened } from "../../files/open-file";
import { kindsIn } from "../../project/device-kinds";
import { wholeNumber } from "./options";

export interface FloorOptions extends Pick<
  Conditions,
  "startSpread" | "clockDrift" | "collisions"
> {
  readonly wire?: readonly Wire[];
  readonly wander?: boolean;
}

function addWire(text: string, earlier: readonly Wire[] = []): Wire[] {
  const ends = text.trim().split(/[\s,]+/);
  if (ends.length === 2 && ends.every(parseEnd)) return [...earlier, [ends[0], ends[1]]];
  throw new InvalidArgumentError('It must name two pins, as in "1:P1 2:P2".');
}

export function addFloorOptions(command: Command): Command {
  return command
    .optionsGroup("The floor:")
    .option(
      "--start-spread <ms>",
      "switch the first board on at 0, and the others within this time",
      wholeNumber(0, limits.startSpreadMs),
    )
    .option("--clock-drift", "let each board's clock run a little fast or slow")
    .option("--no-clock-drift", "keep all clocks in step")
    .option("--collisions", "lose packets that overlap in the air")
    .option("--no-collisions", "let packets overlap unharmed")
    .option("--wander", "let every board wander about")
    .option("--no-wander", "let every board stand still")
    .option("--wire <pins>", 'a lead, as in "1:P1 2:P2"; give it once for each', addWire)
    .optionsGroup("Options:");
}

/** A wire that can't be there is left out with an error, as one in a file is. */
export function withFloorOptions({ project, problems }: Opened, options: FloorOptions): Opened {
  const { startSpread, clockDrift, collisions, wire, wander } = options;
  const kindOf = kindsIn(project);
  const errors: Problem[] = [];
  const wires = wire?.filter((each) => {
    const message = objectionToWire(each, kindOf);
    if (message) errors.push({ severity: "error", message });
    return !message;
  });
  const devices = project.devices.map((device) =>
    wander === undefined || kindOf(device.id)!.tiled ? device : { ...device, wanders: wander },
  );
  const all: Conditions = { startSpread, clockDrift, collisions, wires };
  const given = Object.entries(all).filter(([, value]) => value !== undefined);
  return {
    project: { ...project, devices, ...Object.fromEntries(given) },
    problems: [...problems, ...errors],
  };
}
