// A game for two has both boards on its bench, but in a room each player brings one. The others are
// set aside, so that a hand-in still has the whole bench that the teacher's checks expect.
import type { Project } from "../../src/project/project";
import type { ProjectStore } from "../storage/project-store";
import { recall, remember } from "./saved";

export function setAside(store: ProjectStore, ids: readonly string[]): void {
  const { devices } = withWholeBench(store);
  const stays = (id: string): boolean =>
    !ids.includes(id) && store.project.devices.some((device) => device.id === id);
  remember(
    `aside-${store.id}`,
    devices.filter(({ id }) => !stays(id)),
  );
  store.edit((project) => ({ ...project, devices: devices.filter(({ id }) => !ids.includes(id)) }));
}

export function withWholeBench({ id, project }: ProjectStore): Project {
  const missing = (recall(`aside-${id}`) ?? []).filter(
    (device) =>
      project.programs.some((program) => program.id === device.program) &&
      !project.devices.some((each) => each.id === device.id),
  );
  return missing.length > 0 ? { ...project, devices: [...project.devices, ...missing] } : project;
}

export function bringBack(store: ProjectStore): void {
  store.edit(() => withWholeBench(store));
  remember(`aside-${store.id}`, undefined);
}
