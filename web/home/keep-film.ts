// Films the end of an open project's run, for its card among "my projects".
import type { Json } from "../../runtime/json";
import { castOf, FILM_FRAMES, type Film } from "../../src/project/film";
import { isSameData } from "../../src/project/same-data";
import { setFilm } from "../storage/library";
import type { Workbench } from "../workbench/workbench";

const FRAME_EVERY_MS = 200;
/** A tab may close without warning, so the film is not left until the project is. */
const SAVE_EVERY_MS = 10_000;

export function keepFilm({ bench, store, closed }: Workbench): void {
  let film: Film | undefined;
  let saved: Film | undefined;
  let isNewRun = true;
  let isStirred = false;

  const takeFrame = (): void => {
    if (!isStirred || bench.isRestarting) return;
    isStirred = false;
    const cast = castOf(store.project).filter(({ id }) => bench.viewOf(id) !== undefined);
    const kinds = cast.map(({ kind }) => kind);
    const frame = cast.map(({ id }) => bench.viewOf(id) as Json);
    const before = film && !isNewRun && isSameData(film.kinds, kinds) ? film.frames : [];
    isNewRun = false;
    if (isSameData(before.at(-1), frame)) return;
    film = { kinds, frames: [...before, frame].slice(-FILM_FRAMES) };
  };
  const save = (): void => {
    if (!film || film === saved || store.saveState === "untouched" || store.failed) return;
    saved = film;
    // Without its film a card shows plain devices, which is not worth a warning.
    setFilm(store.id, film).catch(() => {});
  };

  const timers = [setInterval(takeFrame, FRAME_EVERY_MS), setInterval(save, SAVE_EVERY_MS)];
  document.addEventListener("visibilitychange", save);
  closed.on(bench.restarted.on(() => (isNewRun = true)));
  closed.on(bench.onViews((changed) => (isStirred ||= changed.size > 0)));
  closed.on(() => {
    timers.forEach(clearInterval);
    document.removeEventListener("visibilitychange", save);
    takeFrame();
    save();
  });
}
