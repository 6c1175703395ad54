import { deviceKind } from "../../runtime/devices";
import type { Project } from "./project";
import { placesFor, type Shape } from "./shapes";

/** The project with its bench replaced by copies of its first program, named "1", "2"… */
export function withCopies(project: Project, shape: Shape = "line", count?: number): Project {
  const [{ id: program, device }] = project.programs;
  const { tiled } = deviceKind(device);
  const devices = placesFor(shape, count).map((at, index) => ({
    id: String(index + 1),
    program,
    ...(tiled && { at }),
  }));
  return { ...project, devices };
}
