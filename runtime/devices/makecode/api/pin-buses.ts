// I²C, SPI and LED strips. Nothing is connected to them on the bench, so they read as zeros.
import { blocksIn, bool, num, optional, param } from "../../../api/declare";
import { newBuffer } from "../../../language/values";
import { words } from "../../../words";
import { pins } from "./categories";
import { MORE, number, unsimulated, type BoardApi } from "./common";
import { digitalPin } from "./pins";

const block = blocksIn(pins);
const address = num("address");
const format = param("format", "NumberFormat");
const repeated = optional(bool("repeated", false));
const bytes = param("bytes", "Buffer");

const STRIP = words("Sends colours to a strip of LEDs.", "Schickt Farben an einen LED-Streifen.");

export const pinBusesApi: BoardApi = [
  unsimulated("pins.i2cReadNumber", {
    help: words(
      "Reads a number from a chip, over I²C.",
      "Liest über I²C eine Zahl von einem Chip.",
    ),
    params: [address, format, repeated],
    returns: "number",
    block: block(
      "I²C read from {address} as {format}",
      "I²C lies von {address} als {format}",
      MORE,
    ),
    run: () => 0,
  }),
  unsimulated("pins.i2cWriteNumber", {
    help: words(
      "Writes a number to a chip, over I²C.",
      "Schreibt über I²C eine Zahl an einen Chip.",
    ),
    params: [address, num("value"), format, repeated],
    block: block(
      "I²C write to {address} value {value} as {format}",
      "I²C schreibe an {address} Wert {value} als {format}",
      MORE,
    ),
  }),
  unsimulated("pins.i2cReadBuffer", {
    help: words("Reads bytes from a chip, over I²C.", "Liest über I²C Bytes von einem Chip."),
    params: [address, number("size"), repeated],
    returns: "Buffer",
    run: (board, _address: number, size: number) => newBuffer(board, size),
  }),
  unsimulated("pins.i2cWriteBuffer", {
    help: words(
      "Writes bytes to a chip, over I²C, and gives 0 if that worked.",
      "Schreibt über I²C Bytes an einen Chip und liefert 0, wenn es geklappt hat.",
    ),
    params: [address, bytes, repeated],
    returns: "number",
    run: () => 0,
  }),
  unsimulated("pins.spiWrite", {
    help: words(
      "Writes a value over SPI, and gives the answer.",
      "Schreibt einen Wert über SPI und liefert die Antwort.",
    ),
    params: [num("value")],
    returns: "number",
    block: block("SPI answer to {value}", "SPI Antwort auf {value}", MORE),
    run: () => 0,
  }),
  unsimulated("pins.spiTransfer", {
    help: words(
      "Writes bytes over SPI, and reads as many.",
      "Schreibt Bytes über SPI und liest ebenso viele.",
    ),
    params: [param("command", "Buffer"), param("response", "Buffer")],
  }),
  unsimulated("pins.spiFrequency", {
    help: words("Sets how fast SPI is.", "Legt fest, wie schnell SPI ist."),
    params: [num("frequency", 1000000)],
    block: block("SPI at {frequency} Hz", "SPI mit {frequency} Hz", MORE),
  }),
  unsimulated("pins.spiFormat", {
    help: words("Sets SPI's word size and mode.", "Legt Wortlänge und Modus von SPI fest."),
    params: [num("bits", 8), num("mode", 3)],
    block: block(
      "SPI with {bits} bits in mode {mode}",
      "SPI mit {bits} Bits im Modus {mode}",
      MORE,
    ),
  }),
  unsimulated("pins.spiPins", {
    help: words("Chooses the pins for SPI.", "Wählt die Pins für SPI."),
    params: ["mosi", "miso", "sck"].map((name, i) => param(name, "number", `DigitalPin.P${i}`)),
    block: block(
      "SPI pins MOSI {mosi} MISO {miso} SCK {sck}",
      "SPI-Pins MOSI {mosi} MISO {miso} SCK {sck}",
      MORE,
    ),
  }),
  unsimulated("pins.setMatrixWidth", {
    help: words(
      "Says how wide a panel of LEDs at a pin is.",
      "Sagt, wie breit ein LED-Feld an einem Pin ist.",
    ),
    params: [digitalPin, optional(num("width", 5))],
    block: block(
      "LED panel at {pin} has width {width}",
      "LED-Feld an {pin} hat Breite {width}",
      MORE,
    ),
  }),
  unsimulated("light.sendWS2812Buffer", { help: STRIP, params: [bytes, digitalPin] }),
  unsimulated("light.sendWS2812BufferWithBrightness", {
    help: STRIP,
    params: [bytes, digitalPin, number("brightness")],
  }),
  unsimulated("light.setMode", {
    help: words(
      "Sets the order of a strip's colours.",
      "Legt die Reihenfolge der Farben eines Streifens fest.",
    ),
    params: [digitalPin, number("mode")],
  }),
];
