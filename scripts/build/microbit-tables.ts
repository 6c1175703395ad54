// Takes the micro:bit's tunes, sounds, game animations and long lists of constants out of
// MakeCode's package, with its notice.
import fs from "node:fs";
import { makeCodeFile } from "./makecode-files";

const FOLDER = "runtime/generated";
export const TABLES = `${FOLDER}/microbit-tables.json`;
export const TABLES_NOTICE = `${FOLDER}/microbit-tables.NOTICE.txt`;

/** For each of the package's files, the enums that are wanted from it. */
const ENUMS = {
  "dal.d.ts": ["DAL"],
  "enums.d.ts": ["EventBusSource", "EventBusValue", "MesDpadButtonInfo"],
  "control.ts": ["PXT_PANIC"],
  "music.ts": ["Note"],
} as const;

/** The functions of `game` that play an animation. */
const ANIMATED = ["addScore", "removeLife", "startCountdown", "gameOver"] as const;

type Files = Readonly<Record<string, string>>;

function read(file: "built/sim.js" | "built/target.json" | "LICENSE.txt"): string {
  return fs.readFileSync(makeCodeFile("pxt-microbit", file), "utf8");
}

function enums(core: Files): Record<string, Record<string, number>> {
  const found = Object.entries(ENUMS).flatMap(([file, names]) =>
    names.map((name): [string, Record<string, number>] => {
      const body = new RegExp(`enum ${name} \\{([^}]*)\\}`).exec(core[file])![1];
      const members = [...body.matchAll(/^\s*(\w+) = (-?\w+)/gm)];
      return [name, Object.fromEntries(members.map(([, key, value]) => [key, Number(value)]))];
    }),
  );
  return Object.fromEntries(found);
}

/** Each pattern's first group names an entry, and its second holds it. */
function table(source: string, pattern: RegExp): Record<string, string> {
  return Object.fromEntries([...source.matchAll(pattern)].map(([, name, data]) => [name, data]));
}

function animations(source: string): Record<string, string> {
  return Object.fromEntries(
    ANIMATED.map((name) => {
      const frames = new RegExp(`function ${name}\\([^]*?showAnimation\\(\`([^\`]*)\``);
      return [name, frames.exec(source)![1].replace(/[^01\n]/g, "")];
    }),
  );
}

export function writeMicrobitTables(): void {
  const target = JSON.parse(read("built/target.json")) as { bundledpkgs: { core: Files } };
  const { core } = target.bundledpkgs;
  const tables = {
    enums: enums(core),
    melodies: table(core["melodies.ts"], /case Melodies\.(\w+):\s*return hex`(\w+)`/g),
    sounds: table(read("built/sim.js"), /const (\w+)Data = "([\d,]+)"/g),
    animations: animations(core["game.ts"]),
  };
  const notices = [
    "The micro:bit's sounds, game animations and constants",
    read("LICENSE.txt").trim(),
    "The micro:bit's tunes",
    /\/\*([^]*?)\*\//.exec(core["melodies.ts"])![1].trim(),
  ];
  fs.mkdirSync(FOLDER, { recursive: true });
  fs.writeFileSync(TABLES_NOTICE, `${notices.join("\n\n")}\n`);
  fs.writeFileSync(TABLES, JSON.stringify(tables));
}
