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

const STRIP = words("Sends colours to a strip of LEDs.");

export const pinBusesApi: BoardApi = [
  unsimulated("pins.i2cReadNumber", {
    help: words("Reads a number from a chip, over I²C."),
    params: [address, format, repeated],
    returns: "number",
    block: block(words("I²C read from {address} as {format}"), MORE),
    run: () => 0,
  }),
  unsimulated("pins.i2cWriteNumber", {
    help: words("Writes a number to a chip, over I²C."),
    params: [address, num("value"), format, repeated],
    block: block(words("I²C write to {address} value {value} as {format}"), MORE),
  }),
  unsimulated("pins.i2cReadBuffer", {
    help: words("Reads bytes from a chip, over I²C."),
    params: [address, number("size"), repeated],
    returns: "Buffer",
    run: (board, _address: number, size: number) => newBuffer(board, size),
  }),
  unsimulated("pins.i2cWriteBuffer", {
    help: words("Writes bytes to a chip, over I²C, and gives 0 if that worked."),
    params: [address, bytes, repeated],
    returns: "number",
    run: () => 0,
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
  unsimulated("pins.setMatrixWidth", {
    help: words("Says how wide a panel of LEDs at a pin is."),
    params: [digitalPin, optional(num("width", 5))],
    block: block(words("LED panel at {pin} has width {width}"), MORE),
  }),
  unsimulated("light.sendWS2812Buffer", { help: STRIP, params: [bytes, digitalPin] }),
  unsimulated("light.sendWS2812BufferWithBrightness", {
    help: STRIP,
    params: [bytes, digitalPin, number("brightness")],
  }),
  unsimulated("light.setMode", {
    help: words("Sets the order of a strip's colours."),
    params: [digitalPin, number("mode")],
  }),
];
