// Films the end of an open project's run, for its card among "my projects".
import type { Json } from "../../runtime/json";
import { castOf, FILM_FRAMES, type Cast, type Film } from "../../src/project/film";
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
    const shot = shotOf(castOf(store.project), bench);
    film = film && !isNewRun ? joined(film, shot) : shot;
    isNewRun = false;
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
  closed.on(bench.floor.moved.on(() => (isStirred = true)));
  closed.on(() => {
    timers.forEach(clearInterval);
    document.removeEventListener("visibilitychange", save);
    takeFrame();
    save();
  });
}

/** A film of one frame, of those in the cast that are on the bench just now. */
function shotOf(cast: Cast, bench: Workbench["bench"]): Film {
  const there = [...cast.ids.keys()].filter((i) => bench.viewOf(cast.ids[i]) !== undefined);
  const { spots, arena } = cast;
  return {
    kinds: there.map((i) => cast.kinds[i]),
    frames: [there.map((i) => bench.viewOf(cast.ids[i]) as Json)],
    spots: spots && [there.map((i) => bench.floor.spotOf(cast.ids[i]) ?? spots[i])],
    ...(arena && {
      arena: { ...arena, robots: there.map((i) => arena.robots[i]) },
      headings: [there.map((i) => bench.floor.headingOf(cast.ids[i]) ?? 0)],
    }),
  };
}

/** It is the same film if the shot shows nothing new. */
function joined(film: Film, shot: Film): Film {
  if (!isSameData(film.kinds, shot.kinds) || !film.spots !== !shot.spots) return shot;
  if (!isSameData(film.arena, shot.arena)) return shot;
  const lastOf = ({ frames, spots, headings }: Film): unknown => [
    frames.at(-1),
    spots?.at(-1),
    headings?.at(-1),
  ];
  if (isSameData(lastOf(film), lastOf(shot))) return film;
  return {
    ...film,
    ...(film.headings && { headings: [...film.headings, ...shot.headings!].slice(-FILM_FRAMES) }),
    frames: [...film.frames, ...shot.frames].slice(-FILM_FRAMES),
    spots: film.spots && [...film.spots, ...shot.spots!].slice(-FILM_FRAMES),
  };
}
