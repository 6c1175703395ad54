// A driver that talks to a Maqueen as its maker's extension does, and benches for it.
const BUGGY = `
namespace buggy {
    //% block="wheel $side at $speed"
    export function wheel(side: number, speed: number) {
        const command = pins.createBuffer(3)
        command[0] = side * 2
        command[1] = speed < 0 ? 1 : 0
        command[2] = Math.abs(speed)
        pins.i2cWriteBuffer(0x10, command)
    }
    export function wheels(left: number, right: number) {
        wheel(0, left)
        wheel(1, right)
    }
    export function isBlack(pin: DigitalPin) {
        return pins.digitalReadPin(pin) == 0
    }
    export function ask(register: number, length: number) {
        pins.i2cWriteNumber(0x10, register, NumberFormat.UInt8BE)
        return pins.i2cReadBuffer(0x10, length)
    }
    export function centimetres() {
        for (const ms of [1, 20]) {
            pins.digitalWritePin(DigitalPin.P1, 1)
            basic.pause(ms)
            pins.digitalWritePin(DigitalPin.P1, 0)
        }
        return Math.round(pins.pulseIn(DigitalPin.P2, PulseValue.High, 29000) / 59) || 500
    }
}`;

export const packages = {
  buggy: {
    files: {
      "pxt.json": JSON.stringify({ name: "buggy", files: ["buggy.ts"] }),
      "buggy.ts": BUGGY,
    },
  },
};

/** It lights its middle LED when it has stopped before something. */
export const FOLLOWER = `
let ahead = 500
basic.forever(function () { ahead = buggy.centimetres() })
basic.forever(function () {
    const left = buggy.isBlack(DigitalPin.P13)
    const right = buggy.isBlack(DigitalPin.P14)
    if (ahead < 8) {
        buggy.wheels(0, 0)
        led.plot(2, 2)
    } else if (left || right) buggy.wheels(right ? 200 : 40, left ? 200 : 40)
})`;

/** One program, on a Maqueen at 0, 0 unless `robots` say otherwise. */
export function robotBench(source: string, floor = {}, robots: object[] = [{}], uses = ["buggy"]) {
  return {
    format: "glowbench",
    version: 2,
    name: "Robots",
    packages,
    programs: [{ id: "main", device: "microbit", source, uses }],
    devices: robots.map((own, index) => ({
      id: String(index + 1),
      program: "main",
      robot: "maqueen",
      at: [0, 0],
      ...own,
    })),
    floor,
  };
}
