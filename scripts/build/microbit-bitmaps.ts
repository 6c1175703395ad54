// Takes the micro:bit's font and icons out of MakeCode's package, with their notices.
import fs from "node:fs";
import { makeCodeFile } from "./makecode-files";

const FOLDER = "runtime/generated";
export const BITMAPS = `${FOLDER}/microbit-bitmaps.json`;
export const BITMAP_NOTICES = `${FOLDER}/microbit-bitmaps.NOTICE.txt`;

interface Target {
  readonly bundledpkgs: { readonly core: Readonly<Record<string, string>> };
}

interface Bitmap {
  readonly name: string;
  readonly rows: readonly string[];
}

/** Five numbers a character from the space on, top row first, with bit 4 on the left. */
function font(): number[] {
  const simulator = fs.readFileSync(makeCodeFile("pxt-microbit", "built/sim.js"), "utf8");
  const list = /FONT_DATA = \[([^\]]*)\]/.exec(simulator)![1];
  return list.split(",").map((row) => Number(row) & 31);
}

/** In the enum's order, so that a bitmap's index is its value. */
function bitmaps(source: string, enumName: string): Bitmap[] {
  const body = new RegExp(`enum ${enumName} \\{([^}]*)\\}`).exec(source)![1];
  return [...body.matchAll(/^\s*(\w+)/gm)].map(([, name]) => {
    const grid = new RegExp(`case ${enumName}\\.${name}:[^\`]*\`([^\`]*)\``).exec(source)![1];
    return { name, rows: grid.replace(/\s/g, "").match(/.{5}/g)! };
  });
}

export function writeMicrobitBitmaps(): void {
  const targetFile = makeCodeFile("pxt-microbit", "built/target.json");
  const target = JSON.parse(fs.readFileSync(targetFile, "utf8")) as Target;
  const source = target.bundledpkgs.core["icons.ts"];
  const iconNotice = source.slice(source.indexOf("/*") + 2, source.indexOf("*/")).trim();
  const fontNotice = iconNotice.replace(
    /Copyright[^]*?\n\r?\n/,
    "Copyright (c) 2016 British Broadcasting Corporation.\n\n",
  );
  const icons = bitmaps(source, "IconNames");
  const arrows = bitmaps(source, "ArrowNames");
  fs.mkdirSync(FOLDER, { recursive: true });
  fs.writeFileSync(
    BITMAP_NOTICES,
    `The micro:bit's font\n\n${fontNotice}\n\nThe micro:bit's icons\n\n${iconNotice}\n`,
  );
  fs.writeFileSync(BITMAPS, JSON.stringify({ font: font(), icons, arrows }));
}
