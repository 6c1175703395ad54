// Event blocks for beginners. blinklib has none: each is a poll, run at the start of every pass.
import type { Declaration } from "../../../api/declaration";
import { blocksIn, handler, param } from "../../../api/declare";
import { invoke, type Callback, type Task } from "../../../kernel/task";
import { UserError, words, type Words } from "../../../words";
import { buttonEvents } from "../button";
import type { Face } from "../../../world/table";
import { numberOf } from "../faces";
import { FACE_COUNT } from "../../../world/grid";
import type { Tile } from "../tile";
import { drawers } from "./categories";
import { fn } from "./common";

function listen(tile: Tile, event: string, poll: Callback): void {
  if (!tile.starting) {
    throw new UserError(words("A “when” block must stand on its own, outside every function."));
  }
  if (tile.polls.has(event)) {
    throw new UserError(words("There is already a block for this event. Put everything into one."));
  }
  tile.polls.set(event, poll);
}

function onButton(name: string, event: number, text: Words, help: Words): Declaration<Tile> {
  return fn(name, {
    params: [handler("handler")],
    help,
    block: { text, category: drawers.button, event: true },
    listensTo: () => ({ event: [name] }),
    run: (tile, body: Callback) =>
      listen(tile, name, () => (tile.button.take(event) ? body() : undefined)),
  });
}

export const buttonEventsApi: readonly Declaration<Tile>[] = [
  onButton(
    "onClicked",
    buttonEvents.singleClicked,
    words("when clicked"),
    words("Runs after a single click on the tile."),
  ),
  onButton(
    "onDoubleClicked",
    buttonEvents.doubleClicked,
    words("when double-clicked"),
    words("Runs after two quick clicks."),
  ),
  onButton(
    "onLongPressed",
    buttonEvents.longPressed,
    words("when held down"),
    words("Runs once the tile has been held down for 1.2 seconds."),
  ),
];

/** Runs `body` for each face on which `happened` says so. */
function pollFaces(
  tile: Tile,
  happened: (face: Face) => boolean,
  body: (face: Face) => Task,
): Callback {
  return function* (): Task {
    for (let face = tile.firstFace; face <= tile.lastFace; face++) {
      if (happened(face)) yield* body(face);
    }
  };
}

function onNeighbour(name: string, arriving: boolean, text: Words, help: Words): Declaration<Tile> {
  return fn(name, {
    params: [handler("handler", [param("face", "uint8")])],
    help,
    block: { text, category: drawers.faces, event: true },
    listensTo: () => ({ event: [name] }),
    run: (tile, body: Callback<[face: number]>) => {
      const wasThere = Array.from({ length: FACE_COUNT }, () => false);
      const happened = (face: Face): boolean => {
        const isThere = !tile.faces.isExpired(face, tile.now);
        if (isThere === wasThere[numberOf(face)]) return false;
        wasThere[numberOf(face)] = isThere;
        return isThere === arriving;
      };
      listen(
        tile,
        name,
        pollFaces(tile, happened, (face) => invoke(body, numberOf(face))),
      );
    },
  });
}

export const faceEventsApi: readonly Declaration<Tile>[] = [
  onNeighbour(
    "onNeighbourArrived",
    true,
    words("when a neighbour arrives on {face}"),
    words("Runs when a face begins to hear another tile."),
  ),
  onNeighbour(
    "onNeighbourLeft",
    false,
    words("when a neighbour leaves {face}"),
    words("Runs when a face no longer hears its neighbour."),
  ),
  fn("onValueChanged", {
    params: [handler("handler", [param("value", "uint8"), param("face", "uint8")])],
    help: words("Runs when a face hears a different value from the one before."),
    block: blocksIn(drawers.faces)(words("when a new {value} is heard on {face}"), { event: true }),
    listensTo: () => ({ event: ["onValueChanged"] }),
    run: (tile, body: Callback<[value: number, face: number]>) => {
      const tell = (face: Face): Task => invoke(body, tile.faces.heard[face], numberOf(face));
      listen(
        tile,
        "onValueChanged",
        pollFaces(tile, (face) => tile.faces.takeChange(face), tell),
      );
    },
  }),
];
