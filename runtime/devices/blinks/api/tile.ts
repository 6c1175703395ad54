// Chance, blinklib's own sums, sleep, and what a tile knows about itself.
import { FULL_CIRCLE } from "../../../api/controls";
import type { BlockWording, Declaration, TypeText } from "../../../api/declaration";
import { blocksIn, param } from "../../../api/declare";
import type { Task } from "../../../kernel/task";
import { byteSine } from "../../../language/arithmetic";
import { words, type Words } from "../../../words";
import { mapRange } from "../arithmetic";
import { RANDOMIZE_MS, SERIAL_NUMBER_LENGTH, startStates } from "../firmware";
import type { Tile } from "../tile";
import { drawers } from "./categories";
import { byte, fn, numberConstant } from "./common";

const block = blocksIn(drawers.tile);
const more = blocksIn(drawers.tile, "more");

const BIOS_VERSION = 2;
const NOT_AN_NFC_TILE = 2;

/** Something that is the same on every standard tile. */
function fact(
  name: string,
  returns: TypeText,
  value: number | boolean,
  wording: BlockWording,
  help: Words,
): Declaration<Tile> {
  return fn(name, { returns, help, effect: "asks", block: wording, run: () => value });
}

function map(
  tile: Tile,
  value: number,
  fromLow: number,
  fromHigh: number,
  toLow: number,
  toHigh: number,
): number {
  const word = (number: number): number => number & 0xffff;
  if (word(fromLow) > word(fromHigh) || word(toLow) > word(toHigh)) {
    tile.warn(
      "map",
      words(
        "On a tile, map gives nonsense when a range goes down. Put the smaller number first, and subtract the result instead.",
      ),
    );
  }
  return mapRange(word(value), word(fromLow), word(fromHigh), word(toLow), word(toHigh));
}

export const tileApi: readonly Declaration<Tile>[] = [
  fn("random", {
    effect: "chance",
    params: [param("limit", "uint16", "5")],
    returns: "uint16",
    help: words(
      "A whole number from 0 up to and including the limit; all tiles draw the same ones until they shuffle.",
    ),
    block: block(words("random from 0 to {limit}")),
    run: (tile, limit: number) => tile.dice.upTo(limit & 0xffff),
  }),
  fn("randomize", {
    effect: "chance",
    help: words("Gives this tile random numbers of its own, which takes half a second."),
    block: block(words("shuffle the random numbers")),
    *run(tile): Task {
      // From 0 the dice would never move on.
      tile.dice.state = tile.random.uint32() | 0 || 1;
      yield RANDOMIZE_MS * tile.slowness;
    },
  }),
  fn("randomWord", {
    effect: "chance",
    returns: "uint16",
    help: words("A random number from 0 to 65535."),
    block: more(words("random 16 bits")),
    run: (tile) => tile.dice.word(),
  }),
  fn("map", {
    effect: "none",
    params: [
      param("value", "uint16", "0"),
      param("fromLow", "uint16", "0"),
      param("fromHigh", "uint16", "1000"),
      param("toLow", "uint16", "0"),
      param("toHigh", "uint16", "255"),
    ],
    returns: "uint16",
    help: words("Stretches a number from one range to another; both must go upwards."),
    block: block(words("map {value} from {fromLow} – {fromHigh} to {toLow} – {toHigh}")),
    run: map,
  }),
  fn("sin8_C", {
    effect: "none",
    params: [
      {
        ...byte("angle"),
        control: { kind: "dial", dial: { ...FULL_CIRCLE, max: 255, unit: 360 / 256 } },
      },
    ],
    returns: "uint8",
    help: words(
      "A sine wave between 1 and 255 that goes round once as the angle goes from 0 to 255.",
    ),
    block: block(words("wave at {angle}")),
    run: (_, angle: number) => byteSine(angle),
  }),
  fn("hasWoken", {
    returns: "boolean",
    help: words("Whether the tile has woken from sleep since you last asked."),
    block: block(words("has woken up")),
    run: ({ power }) => {
      const { woken } = power;
      power.woken = false;
      return woken;
    },
  }),
  fn("startState", {
    effect: "asks",
    returns: "uint8",
    help: words("Why the program started: one of the START_STATE numbers."),
    block: more(words("reason for starting")),
    run: (tile) => tile.startState,
  }),
  fn("getSerialNumberByte", {
    effect: "asks",
    params: [byte("index", 0, SERIAL_NUMBER_LENGTH - 1)],
    returns: "uint8",
    help: words("One of the nine bytes that tell this tile from all others."),
    block: more(words("byte {index} of the serial number")),
    run: (tile, index: number) => {
      const place = index & 0xff;
      if (place >= SERIAL_NUMBER_LENGTH) return 0;
      return tile.bench.random(`serial number ${place} of ${tile.id}`).between(0, 255);
    },
  }),
  fact(
    "getBlinkbiosVersion",
    "uint8",
    BIOS_VERSION,
    more(words("firmware version")),
    words("The version of the tile's firmware."),
  ),
  fact(
    "isMAXblink",
    "boolean",
    false,
    more(words("is a MAX tile")),
    words("Whether the tile is the kind with more memory."),
  ),
  fact(
    "isNFCblink",
    "boolean",
    false,
    more(words("is an NFC tile")),
    words("Whether the tile is the kind that a phone can read."),
  ),
  fn("saveGameStat", {
    params: [param("data", "uint8[]", "[0]"), byte("length", 1)],
    returns: "uint8",
    help: words("Saves a result on an NFC tile; any other, like those on the bench, answers 2."),
    block: block(words("save result {data} of length {length}"), { listing: "hidden" }),
    run: () => NOT_AN_NFC_TILE,
  }),
  numberConstant(
    "SERIAL_NUMBER_LEN",
    "uint8",
    SERIAL_NUMBER_LENGTH,
    words("How many bytes a serial number has: 9."),
  ),
  numberConstant(
    "START_STATE_POWER_UP",
    "uint8",
    startStates.powerUp,
    words("The tile was switched on."),
  ),
  numberConstant(
    "START_STATE_WE_ARE_ROOT",
    "uint8",
    startStates.sharedGame,
    words("The tile has just shared its game."),
  ),
  numberConstant(
    "START_STATE_DOWNLOAD_SUCCESS",
    "uint8",
    startStates.downloadedGame,
    words("The tile has just learnt the game from another."),
  ),
];
