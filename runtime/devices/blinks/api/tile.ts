// Chance, blinklib's own sums, sleep, and what a tile knows about itself.
import type { BlockWording, Declaration, TypeText } from "../../../api/declaration";
import { blocksIn, param } from "../../../api/declare";
import type { Task } from "../../../kernel/task";
import { byteSine } from "../../../language/arithmetic";
import { words, type Words } from "../../../words";
import { mapRange } from "../arithmetic";
import { RANDOMIZE_MS, SERIAL_NUMBER_LENGTH, startStates } from "../firmware";
import type { Tile } from "../tile";
import { byte, drawers, fn, numberConstant } from "./common";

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
  return fn(name, { returns, help, block: wording, run: () => value });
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
        "Auf einer Kachel liefert map Unsinn, wenn ein Bereich abwärts geht. Nimm die kleinere Zahl zuerst und ziehe das Ergebnis ab.",
      ),
    );
  }
  return mapRange(word(value), word(fromLow), word(fromHigh), word(toLow), word(toHigh));
}

export const tileApi: readonly Declaration<Tile>[] = [
  fn("random", {
    params: [param("limit", "uint16", "5")],
    returns: "uint16",
    help: words(
      "A whole number from 0 up to and including the limit; all tiles draw the same ones until they shuffle.",
      "Eine ganze Zahl von 0 bis einschließlich zur Grenze; alle Kacheln ziehen dieselben, bis sie mischen.",
    ),
    block: block("random from 0 to {limit}", "Zufall von 0 bis {limit}"),
    run: (tile, limit: number) => tile.dice.upTo(limit & 0xffff),
  }),
  fn("randomize", {
    help: words(
      "Gives this tile random numbers of its own, which takes half a second.",
      "Gibt dieser Kachel eigene Zufallszahlen, was eine halbe Sekunde dauert.",
    ),
    block: block("shuffle the random numbers", "mische die Zufallszahlen"),
    *run(tile): Task {
      // From 0 the dice would never move on.
      tile.dice.state = tile.random.uint32() | 0 || 1;
      yield RANDOMIZE_MS * tile.slowness;
    },
  }),
  fn("randomWord", {
    returns: "uint16",
    help: words("A random number from 0 to 65535.", "Eine Zufallszahl von 0 bis 65535."),
    block: more("random 16 bits", "zufällige 16 Bits"),
    run: (tile) => tile.dice.word(),
  }),
  fn("map", {
    params: [
      param("value", "uint16", "0"),
      param("fromLow", "uint16", "0"),
      param("fromHigh", "uint16", "1000"),
      param("toLow", "uint16", "0"),
      param("toHigh", "uint16", "255"),
    ],
    returns: "uint16",
    help: words(
      "Stretches a number from one range to another; both must go upwards.",
      "Streckt eine Zahl von einem Bereich auf einen anderen; beide müssen aufwärts gehen.",
    ),
    block: block(
      "map {value} from {fromLow} – {fromHigh} to {toLow} – {toHigh}",
      "verteile {value} von {fromLow} – {fromHigh} auf {toLow} – {toHigh}",
    ),
    run: map,
  }),
  fn("sin8_C", {
    params: [byte("angle")],
    returns: "uint8",
    help: words(
      "A sine wave between 1 and 255 that goes round once as the angle goes from 0 to 255.",
      "Eine Sinuswelle zwischen 1 und 255, die einmal schwingt, während der Winkel von 0 bis 255 geht.",
    ),
    block: block("wave at {angle}", "Welle bei {angle}"),
    run: (_, angle: number) => byteSine(angle),
  }),
  fn("hasWoken", {
    returns: "boolean",
    help: words(
      "Whether the tile has woken from sleep since you last asked.",
      "Ob die Kachel seit deiner letzten Frage aufgewacht ist.",
    ),
    block: block("has woken up", "ist aufgewacht"),
    run: ({ power }) => {
      const { woken } = power;
      power.woken = false;
      return woken;
    },
  }),
  fn("startState", {
    returns: "uint8",
    help: words(
      "Why the program started: one of the START_STATE numbers.",
      "Warum das Programm gestartet ist: eine der START_STATE-Zahlen.",
    ),
    block: more("reason for starting", "Grund des Starts"),
    run: (tile) => tile.startState,
  }),
  fn("getSerialNumberByte", {
    params: [byte("index", 0, SERIAL_NUMBER_LENGTH - 1)],
    returns: "uint8",
    help: words(
      "One of the nine bytes that tell this tile from all others.",
      "Eins der neun Bytes, die diese Kachel von allen anderen unterscheiden.",
    ),
    block: more("byte {index} of the serial number", "Byte {index} der Seriennummer"),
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
    more("firmware version", "Firmware-Version"),
    words("The version of the tile's firmware.", "Die Version der Firmware der Kachel."),
  ),
  fact(
    "isMAXblink",
    "boolean",
    false,
    more("is a MAX tile", "ist eine MAX-Kachel"),
    words(
      "Whether the tile is the kind with more memory.",
      "Ob die Kachel die Sorte mit mehr Speicher ist.",
    ),
  ),
  fact(
    "isNFCblink",
    "boolean",
    false,
    more("is an NFC tile", "ist eine NFC-Kachel"),
    words(
      "Whether the tile is the kind that a phone can read.",
      "Ob die Kachel die Sorte ist, die ein Handy lesen kann.",
    ),
  ),
  fn("saveGameStat", {
    params: [param("data", "uint8[]", "[0]"), byte("length", 1)],
    returns: "uint8",
    help: words(
      "Saves a result on an NFC tile; any other, like those on the bench, answers 2.",
      "Speichert ein Ergebnis auf einer NFC-Kachel; jede andere, wie die auf der Werkbank, antwortet mit 2.",
    ),
    block: block(
      "save result {data} of length {length}",
      "speichere Ergebnis {data} der Länge {length}",
      { listing: "hidden" },
    ),
    run: () => NOT_AN_NFC_TILE,
  }),
  numberConstant(
    "SERIAL_NUMBER_LEN",
    "uint8",
    SERIAL_NUMBER_LENGTH,
    words("How many bytes a serial number has: 9.", "So viele Bytes hat eine Seriennummer: 9."),
  ),
  numberConstant(
    "START_STATE_POWER_UP",
    "uint8",
    startStates.powerUp,
    words("The tile was switched on.", "Die Kachel wurde eingeschaltet."),
  ),
  numberConstant(
    "START_STATE_WE_ARE_ROOT",
    "uint8",
    startStates.sharedGame,
    words("The tile has just shared its game.", "Die Kachel hat gerade ihr Spiel weitergegeben."),
  ),
  numberConstant(
    "START_STATE_DOWNLOAD_SUCCESS",
    "uint8",
    startStates.downloadedGame,
    words(
      "The tile has just learnt the game from another.",
      "Die Kachel hat das Spiel gerade von einer anderen gelernt.",
    ),
  ),
];
