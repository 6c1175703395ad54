// A game for two has both boards on its bench, but in a room each player brings one. The others
// don't run for that time. The project keeps them, and so do its checks, links, files and hand-ins.
import { migratedBareBench } from "../../src/project/migration";
import type { ProjectDevice } from "../../src/project/project";
import { isSameData } from "../../src/project/same-data";
import type { Workbench } from "../workbench/workbench";
import type { ProjectStore } from "../storage/project-store";
import { recall, remember } from "./saved";

/** For a project that has just been opened: what was set aside in this room outlasts a reload. */
export function rememberAside({ store, bench }: Workbench): void {
  const returned = returnBoardsKeptApart(store).map(({ id }) => id);
  const [room, before] = [recall("membership")?.code, recall("aside")];
  // An example has no id that outlasts a reload, so a project is known by its name.
  const isSame = before?.room === room && before?.project === store.project.name;
  let ids = room === undefined ? [] : isSame ? before.ids : returned;
  const keep = (): void =>
    remember("aside", { room: recall("membership")?.code, project: store.project.name, ids });
  if (ids.length > 0) {
    bench.setAside(ids);
    keep();
  }
  bench.changed.on(() => {
    if (isSameData([...bench.aside], ids)) return;
    ids = [...bench.aside];
    keep();
  });
}

/** Release 1 took the boards out of the project, and kept them beside it. */
function returnBoardsKeptApart(store: ProjectStore): readonly ProjectDevice[] {
  const key = `aside-${store.id}` as const;
  const { programs, devices } = store.project;
  const apart = migratedBareBench({ devices: recall(key) ?? [] });
  const missing = apart.devices.filter(
    (board) =>
      programs.some(({ id }) => id === board.program) && !devices.some(({ id }) => id === board.id),
  );
  if (missing.length > 0) {
    store.edit((project) => ({ ...project, devices: [...devices, ...missing] }), {
      isProgress: true,
    });
  }
  if (store.durable) remember(key, undefined);
  return missing;
}
