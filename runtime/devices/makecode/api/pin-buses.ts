// I²C, SPI and LED strips. Nothing on the bench speaks SPI, so that reads as zeros.
import { blocksIn, bool, num, optional, param } from "../../../api/declare";
import { newBuffer } from "../../../language/values";
import { words } from "../../../words";
import type { Board } from "../board";
import { formatNumbered, readNumber, writeNumber } from "../bytes";
import { i2cRead, i2cWrite } from "../i2c";
import { pins } from "./categories";
import { fn, givenOr, MORE, number, unsimulated, type BoardApi, type Optional } from "./common";
import { digitalPin, hint } from "./pins";

const block = blocksIn(pins);
const address = num("address");
const format = param("format", "NumberFormat");
const repeated = optional(bool("repeated", false));
const bytes = param("bytes", "Buffer");

const STRIP = words("Sends colours to a strip of LEDs.");

/** The line rests low first, and then each bit takes 1.25 µs. */
const FRAME_MICROS = { rest: 300, byte: 10 } as const;
const FULL_BRIGHTNESS = 256;
const USUAL_WIDTH = 5;

/** By `light.setMode`'s numbers. */
const ORDERS: Readonly<Partial<Record<number, string>>> = { 1: "GRB", 2: "GRBW", 3: "RGB" };

/** Like I²C, it takes time only where a part takes it. */
function sendFrame(board: Board, frame: Uint8Array | undefined, id: number): void {
  const pin = frame?.length ? board.pins.get(id) : undefined;
  if (!frame || !pin) return;
  const takers = board.pins.connector.frameTakersAt(pin.name);
  if (takers.length === 0) return;
  pin.write("digital-out", 0);
  board.transfer(FRAME_MICROS.rest + frame.length * FRAME_MICROS.byte);
  for (const take of takers) take(frame);
}

export const pinBusesApi: BoardApi = [
  fn("pins.i2cReadNumber", {
    help: words("Reads a number from a chip, over I²C."),
    params: [address, format, repeated],
    returns: "number",
    block: block(words("I²C read from {address} as {format}"), MORE),
    run: (board, from: number, numbered: number) => {
      const as = formatNumbered(numbered);
      return readNumber(i2cRead(board, from, new Uint8Array(as.size)), as, 0);
    },
  }),
  fn("pins.i2cWriteNumber", {
    help: words("Writes a number to a chip, over I²C."),
    params: [address, num("value"), format, repeated],
    block: block(words("I²C write to {address} value {value} as {format}"), MORE),
    run: (board, to: number, value: number, numbered: number) => {
      const as = formatNumbered(numbered);
      const written = new Uint8Array(as.size);
      writeNumber(written, as, 0, value);
      i2cWrite(board, to, written);
    },
  }),
  fn("pins.i2cReadBuffer", {
    help: words("Reads bytes from a chip, over I²C."),
    params: [address, number("size"), repeated],
    returns: "Buffer",
    run: (board, from: number, size: number) => i2cRead(board, from, newBuffer(board, size)),
  }),
  fn("pins.i2cWriteBuffer", {
    help: words("Writes bytes to a chip, over I²C, and gives 0 if that worked."),
    params: [address, bytes, repeated],
    returns: "number",
    // A real board gives -1010 if no chip answers. But the user's may have one that the bench
    // lacks, and a program that tries until it has worked would get no further here.
    run: (board, to: number, written: Uint8Array) => {
      i2cWrite(board, to, written);
      return 0;
    },
  }),
  unsimulated("pins.spiWrite", {
    help: words("Writes a value over SPI, and gives the answer."),
    params: [num("value")],
    returns: "number",
    block: block(words("SPI answer to {value}"), MORE),
    run: () => 0,
  }),
  unsimulated("pins.spiTransfer", {
    help: words("Writes bytes over SPI, and reads as many."),
    params: [param("command", "Buffer"), param("response", "Buffer")],
  }),
  unsimulated("pins.spiFrequency", {
    help: words("Sets how fast SPI is."),
    params: [num("frequency", 1000000)],
    block: block(words("SPI at {frequency} Hz"), MORE),
  }),
  unsimulated("pins.spiFormat", {
    help: words("Sets SPI's word size and mode."),
    params: [num("bits", 8), num("mode", 3)],
    block: block(words("SPI with {bits} bits in mode {mode}"), MORE),
  }),
  unsimulated("pins.spiPins", {
    help: words("Chooses the pins for SPI."),
    params: ["mosi", "miso", "sck"].map((name, i) => param(name, "number", `DigitalPin.P${i}`)),
    block: block(words("SPI pins MOSI {mosi} MISO {miso} SCK {sck}"), MORE),
  }),
  fn("pins.setMatrixWidth", {
    help: words("Says how wide a panel of LEDs at a pin is."),
    params: [digitalPin, optional(num("width", USUAL_WIDTH))],
    block: block(words("LED panel at {pin} has width {width}"), MORE),
    run: (board, id: number, ...width: Optional) =>
      hint(board, id, { width: givenOr(USUAL_WIDTH, width) | 0 }),
  }),
  fn("light.sendWS2812Buffer", { help: STRIP, params: [bytes, digitalPin], run: sendFrame }),
  fn("light.sendWS2812BufferWithBrightness", {
    help: STRIP,
    params: [bytes, digitalPin, number("brightness")],
    run: (board, frame: Uint8Array | undefined, id: number, brightness: number) => {
      const scale = Math.min(FULL_BRIGHTNESS, brightness >>> 0) / FULL_BRIGHTNESS;
      sendFrame(
        board,
        frame?.map((byte) => byte * scale),
        id,
      );
    },
  }),
  fn("light.setMode", {
    help: words("Sets the order of a strip's colours."),
    params: [digitalPin, number("mode")],
    run: (board, id: number, mode: number) => hint(board, id, { order: ORDERS[mode & 0xff] }),
  }),
];
