// Which chip a sketch is for.
import { deviceKind } from "../../runtime/devices";
import { chips, type Chip } from "../cpp/chips";
import { JoinedText } from "./joined-text";
import type { SketchFiles } from "./sketch-files";
import { counts, type Token } from "./tokens";

export interface Wishes {
  readonly device?: string;
  readonly board?: Exclude<Chip["id"], "blinks">;
}

export interface Choice {
  readonly chip: Chip;
  /** Neither the sketch nor the user has said which Arduino it is. */
  readonly isGuess?: boolean;
}

export const MADE_FOR = /^[ \t]*\/\/ Made with Glowbench for (.*)\.[ \t]*$/m;

/** By the names that only one of the two devices has. */
function looksLikeTile(tokens: readonly Token[]): boolean {
  const names = new Set(tokens.map(({ text }) => text));
  const [tile, panel] = ["blinks", "panel"].map(
    (id) => new Set(deviceKind(id).api.flatMap((api) => (api.kind === "function" ? api.name : []))),
  );
  const votes = (own: Set<string>, other: Set<string>): number =>
    [...own].filter(
      (name) =>
        names.has(name) &&
        !other.has(name) &&
        !/^(min|max|abs|sq|round|radians|degrees)$/.test(name),
    ).length;
  return (
    names.has("FOREACH_FACE") ||
    names.has("ServicePortSerial") ||
    votes(tile, panel) > votes(panel, tile)
  );
}

/** Where it names a pin that only one board has, unless the name is the sketch's own. */
function pinsNamed(tokens: readonly Token[], pin: RegExp): Token[] {
  const isOwn = (token: Token, i: number): boolean =>
    pin.test(token.text) && (tokens[i - 1]?.text === "define" || tokens[i + 1]?.text === "=");
  return tokens.some(isOwn) ? [] : tokens.filter(({ text }) => pin.test(text));
}

/** A sketch for several boards names each one's pins under an `#if`. */
function outsideConditions(lines: readonly (readonly Token[])[]): Set<Token> {
  let depth = 0;
  return new Set(
    lines.flatMap((line) => {
      const word = line[0]?.text === "#" ? (line[1]?.text ?? "") : "";
      depth += Number(word.startsWith("if")) - Number(word === "endif");
      return depth > 0 ? [] : line;
    }),
  );
}

export function chipFor(files: SketchFiles, { device, board }: Wishes): Choice {
  const joined = new JoinedText(files[0].name);
  const lines = files.flatMap((file) => joined.linesOf(file).map((line) => line.filter(counts)));
  const tokens = lines.flat();
  const madeFor = MADE_FOR.exec(files[0].text)?.[1];
  const stated = Object.values(chips).find(({ name }) => name === madeFor);
  const isTile = stated ? stated.id === "blinks" : looksLikeTile(tokens);
  if (device === "blinks" || (device !== "panel" && isTile)) return { chip: chips.blinks };
  if (stated && stated.id !== "blinks") return { chip: stated };
  const certain = outsideConditions(lines);
  const d1Pins = pinsNamed(tokens, /^D[0-8]$/);
  if (d1Pins.some((pin) => certain.has(pin))) return { chip: chips["d1-mini"] };
  if (board) return { chip: chips[board] };
  if (pinsNamed(tokens, /^A[1-5]$/).some((pin) => certain.has(pin))) return { chip: chips.uno };
  return { chip: d1Pins.length > 0 ? chips["d1-mini"] : chips.uno, isGuess: true };
}
