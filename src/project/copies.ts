// Benches of many alike, as the CLI's --count, --shape and --spacing ask for them.
import { deviceKind } from "../../runtime/devices";
import { limits } from "../../runtime/limits";
import { UserError, words } from "../../runtime/words";
import { toMillimetre, type Spot } from "../../runtime/world/spots";
import { spotsFor } from "./arrangements";
import { withDevices } from "./edits";
import { standersOf } from "./floor-places";
import type { Project } from "./project";
import { placesFor, type Shape } from "./shapes";

/**
 * The project with its bench replaced by copies of its first program, named "1", "2"… Of the wires
 * and faults, those stay that fit the copies. They have its first device's robot and parts.
 */
export function withCopies(project: Project, shape: Shape = "line", count?: number): Project {
  const [{ id: program, device }] = project.programs;
  const { tiled } = deviceKind(device);
  const { robot, parts } = project.devices.find((each) => each.program === program) ?? {};
  const devices = placesFor(shape, count).map((at, index) => ({
    id: String(index + 1),
    program,
    ...(tiled && { at }),
    ...(robot && { robot }),
    ...(parts && { parts }),
  }));
  return withDevices(project, devices);
}

const spotsIn: Readonly<Record<Shape, (count: number, spacing: number) => Spot[]>> = {
  line: (count, spacing) => spotsFor("row", count, spacing),
  field: (count, spacing) => spotsFor("square", count, spacing),
  ring: (count, spacing) => spotsFor("circle", count, spacing),
  flower: (count, spacing) =>
    placesFor("flower", count).map(([q, r]) => [
      toMillimetre((q + r / 2) * spacing),
      toMillimetre(((r * Math.sqrt(3)) / 2) * spacing),
    ]),
};

/** Stands all that are no tiles in the shape, with neighbours `spacing` metres apart. */
export function spacedOut(project: Project, shape: Shape, spacing: number): Project {
  const standing = standersOf(project);
  if (standing.length === 0) {
    throw new UserError(
      words("Only boards can stand apart, and this bench has none: tiles touch."),
    );
  }
  const spots = spotsIn[shape](standing.length, spacing);
  if (spots.flat().some((metres) => Math.abs(metres) > limits.floorMetres)) {
    throw new UserError(
      words(
        "{count} boards that are {spacing} m apart don't fit on the floor, which ends {most} m from the middle.",
        { count: standing.length, spacing, most: limits.floorMetres },
      ),
    );
  }
  const spotOf = new Map(standing.map(({ id }, index) => [id, spots[index]]));
  const devices = project.devices.map((each) => ({ ...each, at: spotOf.get(each.id) ?? each.at }));
  return { ...project, devices };
}
