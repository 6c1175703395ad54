import type { EnumMember } from "../../../api/declaration";
import { blocksIn, enumeration, param } from "../../../api/declare";
import bitmaps from "../../../generated/microbit-bitmaps.json";
import type { Task } from "../../../kernel/task";
import { words } from "../../../words";
import type { Board } from "../board";
import { LedImage, SIDE } from "../image";
import { basic, images } from "./categories";
import { fn, givenOr, maybe, passThrough, type BoardApi, type Optional } from "./common";
import { iconLabels } from "./icon-labels";
import { keptImage } from "./images";

const ICON_MS = 600;

function members(pictures: typeof bitmaps.icons): EnumMember[] {
  return pictures.map(({ name, rows }, value) => ({
    name,
    value,
    label: iconLabels[name],
    picture: rows,
  }));
}

const arrows = members(bitmaps.arrows);

export const microbitIcons: readonly EnumMember[] = members(bitmaps.icons);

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
    enumeration("IconNames", words("The ready-made pictures."), icons),
    enumeration("ArrowNames", words("Where an arrow points."), arrows),
    fn("basic.showIcon", {
      help: words("Shows a ready-made picture, and waits a moment."),
      params: [icon, maybe("interval")],
      block: blocksIn(basic)(words("show icon {icon}")),
      *run(board: Board, which: number, ...interval: Optional): Task {
        yield* show(board, icons[which], givenOr(ICON_MS, interval));
      },
    }),
    fn("basic.showArrow", {
      help: words("Shows an arrow, and waits a moment."),
      params: [{ ...arrow, type: "number" }, maybe("interval")],
      block: blocksIn(basic)(words("show arrow {arrow}")),
      *run(board: Board, which: number, ...interval: Optional): Task {
        yield* show(board, arrows[which], givenOr(ICON_MS, interval));
      },
    }),
    fn("images.iconImage", {
      help: words("A ready-made picture, to keep or change."),
      params: [icon],
      returns: "Image",
      block: blocksIn(images)(words("image of icon {icon}")),
      run: (board, which: number) => keptImage(board, imageOf(icons[which])),
    }),
    fn("images.arrowImage", {
      help: words("A picture of an arrow."),
      params: [arrow],
      returns: "Image",
      block: blocksIn(images)(words("image of arrow {arrow}")),
      run: (board, which: number) => keptImage(board, imageOf(arrows[which])),
    }),
    passThrough("images.arrowNumber", arrow),
  ];
}
