// Which chip a sketch is for.
import { deviceKind } from "../../runtime/devices";
import { chips } from "../devices/chips";
import type { Chip } from "../targets/chip";
import { JoinedText } from "./joined-text";
import type { SketchFiles } from "./sketch-files";
import { counts, type Token } from "./tokens";

export interface Wishes {
  readonly device?: string;
  readonly board?: string;
}

export interface Choice {
  readonly chip: Chip;
  /** Neither the sketch nor the user has said which Arduino it is. */
  readonly isGuess?: boolean;
}

export const MADE_FOR = /^[ \t]*\/\/ Made with Glowbench for (.*)\.[ \t]*$/m;

/** A sketch for any device may use these, or have its own. */
const COMMON = /^(min|max|abs|sq|round|radians|degrees)$/;

/** The id of the kind of device, by the names that only it has. */
function likeliestDevice(tokens: readonly Token[]): string {
  const names = new Set(tokens.map(({ text }) => text));
  const told = chips.find(({ tellingNames }) => tellingNames?.some((name) => names.has(name)));
  if (told) return told.device;
  const devices = [...new Set(chips.map(({ device }) => device))];
  const calls = devices.map((id) =>
    deviceKind(id).api.flatMap(({ kind, name }) =>
      kind === "function" && names.has(name) && !COMMON.test(name) ? name : [],
    ),
  );
  const isOfOne = (name: string): boolean => calls.filter((own) => own.includes(name)).length === 1;
  const votes = calls.map((own) => own.filter(isOfOne).length);
  return devices[votes.indexOf(Math.max(...votes))];
}

/** Where it names a pin that only one board has, unless the name is the sketch's own. */
function pinsNamed(tokens: readonly Token[], { ownPins }: Chip): Token[] {
  if (!ownPins) return [];
  const pin = ownPins.names;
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

export function chooseChip(files: SketchFiles, { device, board }: Wishes): Choice {
  const joined = new JoinedText(files[0].name);
  const lines = files.flatMap((file) => joined.linesOf(file).map((line) => line.filter(counts)));
  const tokens = lines.flat();
  const madeFor = MADE_FOR.exec(files[0].text)?.[1];
  const stated = chips.find(({ name }) => name === madeFor);
  const wished = chips.find((chip) => chip.device === device);
  const kind = (wished ?? stated)?.device ?? likeliestDevice(tokens);
  const own = chips.filter((chip) => chip.device === kind);
  if (own.length === 1) return { chip: own[0] };
  const certain = outsideConditions(lines);
  const shown = own.filter((chip) => pinsNamed(tokens, chip).some((pin) => certain.has(pin)));
  const chip =
    own.find((each) => each === stated) ??
    shown.find(({ ownPins }) => ownPins!.overrule) ??
    own.find(({ id }) => id === board) ??
    shown.at(0);
  if (chip) return { chip };
  const hinted = own.find((each) => each.ownPins?.overrule && pinsNamed(tokens, each).length > 0);
  return { chip: hinted ?? own[0], isGuess: true };
}
