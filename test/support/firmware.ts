// Runs a program's hex on the micro:bit V1's real firmware, in QEMU. It has no radio, sound or sensors.
import { isUniversalHex, separateUniversalHex } from "@microbit/microbit-universal-hex";
import MemoryMap from "nrf-intel-hex";
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import type { Socket } from "node:net";
import path from "node:path";
import { HexBuilder } from "../../codegen/makecode/hex";
import type { PxtScope } from "../../codegen/makecode/pxt";
import { inEnglish } from "../../speech/speaker";
import { nodeHost } from "../../src/node/cli/node-host";
import { decodeText } from "../../src/project/text";
import { needing, scratchFolder } from "./avr";

const QEMU = "qemu-system-arm";

export const withFirmware = needing(
  spawnSync(QEMU, ["--version"]).status === 0,
  `needs QEMU: sudo apt install ${QEMU}`,
);

export interface FirmwareRun {
  /** Without the spaces that the firmware pads them with. A V1 has one byte for a character. */
  lines: string[];
  /** The line "end", a sad face, a fault of the processor, or none of these in time. */
  ending: "end" | "panic" | "fault" | "silence";
  /** The number after the sad face: 20 to 22 are out of memory, and 927 needs a V2. */
  panic?: number;
}

const V1_BOARD = 0x9900;
/** The source follows this. */
const END_RECORD = ":00000001FF";
const FLASH_BYTES = 256 * 1024;
/** A, B and reset. They are low while pressed, and A+B at power-on would start pairing. */
const BUTTON_PINS = [17, 26, 19];

// Places in the V1 runtime of the pinned pxt-microbit.
const CLOCK_LOOP = 0x24d0;
const PANIC = 0x1ae14;
const FAULT_VECTOR = 0x1800c;
const FAULT_CODE = 0xffff;

/** Thumb code that hands r0 to QEMU and ends it. A fault enters at the last three words. */
const REPORT = [
  ...[0xb401, 0x4669], // push {r0}; mov r1, sp
  ...[0x2003, 0xbeab, 0x3101, 0x2003, 0xbeab], // write that byte and the next, by semihosting
  ...[0x2018, 0xbeab], // exit
  ...[0x2000, 0x43c0, 0xe7f3], // r0 = FAULT_CODE, and back to the start
];

/** The V1's flash, changed only so that it boots here and so that it tells how it died. */
function flashFor(hex: string) {
  const v1 = isUniversalHex(hex)
    ? separateUniversalHex(hex).find(({ boardId }) => boardId === V1_BOARD)!
    : { hex: hex.slice(0, hex.indexOf(END_RECORD) + END_RECORD.length) };
  const flash = Buffer.from(MemoryMap.fromHex(v1.hex).slicePad(0, FLASH_BYTES));
  const expected = [0xd0fa, 0xb5f0];
  const found = [CLOCK_LOOP, PANIC].map((address) => flash.readUInt16LE(address));
  assert.deepEqual(found, expected, "the runtime has changed: find these places again");
  // The Bluetooth stack would wait for ever for a clock that QEMU doesn't report.
  flash.writeUInt16LE(0xbf00, CLOCK_LOOP);
  REPORT.forEach((word, i) => flash.writeUInt16LE(word, PANIC + 2 * i));
  flash.writeUInt32LE(PANIC + 2 * (REPORT.length - 3) + 1, FAULT_VECTOR);
  return flash;
}

function linesIn(file: string) {
  const lines = fs.readFileSync(file, "latin1").replace(/^\0+/, "").split(/\r?\n/);
  return lines.slice(0, -1).map((line) => line.replace(/ +$/, ""));
}

/** The board's time is counted in instructions, so a run is the same however busy the host is. */
export async function bootHex(hex: string, patience = 60_000): Promise<FirmwareRun> {
  const file = path.join(scratchFolder(), `${randomUUID()}.bin`);
  fs.writeFileSync(file, flashFor(hex));
  // Not a pipe: when one is full the firmware misses the end of its write, and waits for ever.
  const serial = `${file}.out`;
  fs.writeFileSync(serial, "");
  const qemu = spawn(
    QEMU,
    [
      ...["-M", "microbit", "-accel", "tcg", "-icount", "shift=6,sleep=off", "-S"],
      ...["-display", "none", "-serial", `file:${serial}`, "-device", `loader,file=${file},addr=0`],
      ...["-chardev", "socket,id=pins,fd=3", "-object", "qtest,id=pins,chardev=pins,log=none"],
      ...["-chardev", "socket,id=monitor,fd=4", "-mon", "monitor"],
      ...["-chardev", "socket,id=death,fd=5", "-semihosting-config", "enable=on,chardev=death"],
    ],
    { stdio: Array<"pipe">(6).fill("pipe") },
  );
  const [, , errors, pins, monitor, death] = qemu.stdio as unknown as Socket[];
  let [complaints, answers] = ["", ""];
  const code: number[] = [];
  errors.setEncoding("utf8").on("data", (text: string) => (complaints += text));
  death.on("data", (bytes: Buffer) => code.push(...bytes));
  pins.setEncoding("utf8").on("data", (text: string) => {
    answers += text;
    if (answers === "OK\n".repeat(BUTTON_PINS.length)) monitor.write("cont\n");
  });
  for (const socket of [pins, monitor, death]) socket.on("error", () => {}).resume();
  for (const pin of BUTTON_PINS) pins.write(`set_irq_in /machine/nrf51 unnamed-gpio-in ${pin} 1\n`);

  const deadline = Date.now() + patience;
  const watch = setInterval(() => {
    if (linesIn(serial).includes("end") || Date.now() > deadline) qemu.kill("SIGKILL");
  }, 20);
  await once(qemu, "close").finally(() => clearInterval(watch));
  const lines = linesIn(serial);
  for (const each of [file, serial]) fs.rmSync(each);
  if (lines.includes("end"))
    return { lines: lines.slice(0, lines.indexOf("end") + 1), ending: "end" };
  const number = code.length === 2 ? Buffer.from(code).readUInt16LE() : undefined;
  if (number === FAULT_CODE || complaints.includes("Lockup")) {
    return { lines, ending: "fault" };
  }
  if (number !== undefined) return { lines, ending: "panic", panic: number };
  assert.ok(qemu.killed, `QEMU stopped: ${complaints}`);
  return { lines, ending: "silence" };
}

let builder: Promise<HexBuilder> | undefined;

/** Leaving the V2 out halves the time that a hex takes. */
function forV1Only(scope: PxtScope) {
  const choose = scope.pxt.setAppTargetVariant.bind(scope.pxt);
  scope.pxt.setAppTargetVariant = (_, options) => choose("mbdal", options);
  return scope;
}

/** By MakeCode's compiler alone, so it also builds what Glowbench refuses. */
export async function hexOf(source: string) {
  const read = async (name: string) => decodeText(await nodeHost.readAsset(`makecode/${name}`));
  builder ??= read("pxtworker.js").then(
    (text) => new HexBuilder(forV1Only(nodeHost.runMakeCode(text)), read),
  );
  const { hex, problems } = await (await builder).build({ name: "test", source, packages: [] });
  assert.ok(hex, problems.map((p) => `line ${p.place?.line}: ${inEnglish(p.message)}`).join("\n"));
  return hex;
}

/**
 * Runs until the program prints "end" or dies. Print with `console.log`, from one fiber: the
 * firmware loses a line while another is being written.
 */
export async function runOnFirmware(source: string, patience?: number) {
  return bootHex(await hexOf(source), patience);
}
