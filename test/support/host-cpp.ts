// Runs a sketch for the D1 mini on this computer, whose `int` also has 32 bits. The compiler's
// sanitizer stops it at any undefined behaviour.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { needing, scratchFolder, tool } from "./avr";

export const withGpp = needing(
  spawnSync("g++", ["--version"]).status === 0,
  "needs g++: sudo apt install g++",
);

const ARDUINO = `#pragma once
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#define F(text) ((const char*)text)
#define bit(n) (1U << (n))
#define bitRead(value, n) (((value) >> (n)) & 1)
#define DEC 10
#define HEX 16
#define OCT 8
#define BIN 2
void optimistic_yield(uint32_t) {}
long secureRandom(long low, long) { return low; }
struct Printer {
  void begin(int = 0) {}
  void print(const char* text) { fputs(text, stdout); }
  void print(char letter) { putchar(letter); }
  void print(int number) { printf("%d", number); }
  void print(unsigned number) { printf("%u", number); }
  void print(int number, int base) { base == 10 ? print(number) : print((unsigned)number, base); }
  void print(unsigned number, int base) {
    if (number >= (unsigned)base) print(number / base, base);
    putchar("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"[number % base]);
  }
  void write(uint8_t byte) { putchar(byte); }
  template <typename... T> void println(T... values) { print(values...); println(); }
  void println() { putchar('\\n'); }
};
void setup();
`;

const ONLY_SETUP = "Printer Serial;\nint main() { setup(); }\n";

export function printedOnHost(sketch: string, device = ONLY_SETUP) {
  const folder = path.join(scratchFolder(), "host");
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(path.join(folder, "Arduino.h"), ARDUINO + device);
  fs.writeFileSync(path.join(folder, "Serial.h"), "");
  fs.writeFileSync(path.join(folder, "sketch.cpp"), sketch);
  const flags = [
    "-std=gnu++17",
    "-ffp-contract=off",
    "-fsanitize=undefined",
    "-fno-sanitize-recover",
  ];
  tool(
    "g++",
    [...flags, "-include", "host/Arduino.h", "host/sketch.cpp", "-o", "host/sketch"],
    sketch,
  );
  return tool(path.join(folder, "sketch"), [], sketch).split(/\r?\n/).slice(0, -1);
}
