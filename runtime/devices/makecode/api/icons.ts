import type { EnumMember } from "../../../api/declaration";
import { blocksIn, enumeration, param } from "../../../api/declare";
import bitmaps from "../../../generated/microbit-bitmaps.json";
import type { Task } from "../../../kernel/task";
import { words } from "../../../words";
import type { Board } from "../board";
import { LedImage, SIDE } from "../image";
import { basic, images } from "./categories";
import { fn, givenOr, maybe, MORE, passThrough, type BoardApi, type Optional } from "./common";
import { keptImage } from "./images";

const ICON_MS = 600;

/** In the order of the enum. */
const GERMAN_ICONS = `Herz, kleines Herz, ja, nein, fröhlich, traurig, verwirrt, wütend, schlafend,
  überrascht, albern, fabelhaft, na ja, T-Shirt, Rollschuh, Ente, Haus, Schildkröte, Schmetterling,
  Strichmännchen, Gespenst, Schwert, Giraffe, Totenkopf, Regenschirm, Schlange, Hase, Kuh,
  Viertelnote, Achtelnote, Achtelnote, Mistgabel, Zielscheibe, Dreieck, linkes Dreieck, Schachbrett,
  Raute, kleine Raute, Quadrat, kleines Quadrat, Schere`;
const GERMAN_ARROWS = "Norden, Nordosten, Osten, Südosten, Süden, Südwesten, Westen, Nordwesten";

function members(pictures: typeof bitmaps.icons, german: string): EnumMember[] {
  const labels = german.split(/,\s+/);
  return pictures.map(({ name, rows }, value) => {
    const english = name
      .replace(/\B[A-Z]/g, " $&")
      .toLowerCase()
      .replace("eigth", "eighth");
    return { name, value, label: words(english, labels[value]), picture: rows };
  });
}

const arrows = members(bitmaps.arrows, GERMAN_ARROWS);

export const microbitIcons: readonly EnumMember[] = members(bitmaps.icons, GERMAN_ICONS);

export const calliopeIcons: readonly EnumMember[] = [
  ...microbitIcons,
  ...arrows.map((arrow) => ({
    ...arrow,
    name: `Arrow${arrow.name}`,
    value: microbitIcons.length + arrow.value,
  })),
];

function imageOf(icon: EnumMember | undefined): LedImage {
  return icon ? LedImage.fromRows(icon.picture!) : new LedImage(SIDE, SIDE);
}

function* show(board: Board, icon: EnumMember | undefined, interval: number): Task {
  yield* board.display.show(imageOf(icon), 0, interval, icon?.label);
}

export function iconsApi(icons: readonly EnumMember[]): BoardApi {
  const icon = param("icon", "IconNames", "IconNames.Heart");
  const arrow = param("arrow", "ArrowNames", "ArrowNames.North");
  return [
    enumeration("IconNames", words("The ready-made pictures.", "Die fertigen Bilder."), icons),
    enumeration("ArrowNames", words("Where an arrow points.", "Wohin ein Pfeil zeigt."), arrows),
    fn("basic.showIcon", {
      help: words(
        "Shows a ready-made picture, and waits a moment.",
        "Zeigt ein fertiges Bild und wartet kurz.",
      ),
      params: [icon, maybe("interval")],
      block: blocksIn(basic)("show icon {icon}", "zeige Symbol {icon}"),
      *run(board: Board, which: number, ...interval: Optional): Task {
        yield* show(board, icons[which], givenOr(ICON_MS, interval));
      },
    }),
    fn("basic.showArrow", {
      help: words("Shows an arrow, and waits a moment.", "Zeigt einen Pfeil und wartet kurz."),
      params: [{ ...arrow, type: "number" }, maybe("interval")],
      block: blocksIn(basic)("show arrow {arrow}", "zeige Pfeil {arrow}", MORE),
      *run(board: Board, which: number, ...interval: Optional): Task {
        yield* show(board, arrows[which], givenOr(ICON_MS, interval));
      },
    }),
    fn("images.iconImage", {
      help: words(
        "A ready-made picture, to keep or change.",
        "Ein fertiges Bild zum Merken oder Ändern.",
      ),
      params: [icon],
      returns: "Image",
      block: blocksIn(images)("image of icon {icon}", "Bild von Symbol {icon}"),
      run: (board, which: number) => keptImage(board, imageOf(icons[which])),
    }),
    fn("images.arrowImage", {
      help: words("A picture of an arrow.", "Das Bild eines Pfeils."),
      params: [arrow],
      returns: "Image",
      block: blocksIn(images)("image of arrow {arrow}", "Bild von Pfeil {arrow}"),
      run: (board, which: number) => keptImage(board, imageOf(arrows[which])),
    }),
    passThrough("images.arrowNumber", arrow),
  ];
}
