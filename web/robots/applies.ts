// When the page offers a robot. This is part of the first load; all else here is fetched later.
import type { Project } from "../../src/project/project";

export function mayDriveRobot({ programs }: Project): boolean {
  return programs.some(({ uses, source }) => !!uses?.length || source.includes("pins.i2c"));
}
