// An extension that is as long as the longest real ones, and made of what those are made of.
import type { StoredPackage } from "../../runtime/api/package";

/** A driver for one imaginary chip: an enum, some state, a class, and calls with blocks. */
function driver(n: number): string {
  return `    export enum Mode${n} {
        //% block="slow"
        Slow = 1,
        //% block="quick"
        Quick = 2,
    }

    const REGISTER_${n} = ${n}
    const steps${n} = [1, 2, 4, 8, 16, 32]
    let level${n} = 0

    class Filter${n} {
        private values: number[]

        constructor(private size: number) {
            this.values = []
        }

        add(value: number): number {
            this.values.push(value)
            if (this.values.length > this.size) this.values.shift()
            let sum = 0
            for (const each of this.values) sum += each
            return Math.idiv(sum, this.values.length)
        }
    }

    function send${n}(command: number, value: number): void {
        const bytes = pins.createBuffer(3)
        bytes[0] = REGISTER_${n}
        bytes[1] = command
        bytes[2] = value & 0xff
        pins.i2cWriteBuffer(0x20, bytes)
    }

    /**
     * Sets the level of part ${n}.
     * @param level how high, eg: 50
     */
    //% block="set part ${n} to $level $mode" level.min=0 level.max=100
    export function set${n}(level: number, mode: Mode${n}): void {
        level${n} = Math.constrain(level, 0, 100)
        if (mode == Mode${n}.Quick) {
            send${n}(1, level${n} * 2)
        } else {
            for (let i = 0; i < steps${n}.length; i++) send${n}(2, level${n} / steps${n}[i])
        }
    }

    /** Reads part ${n} a few times. */
    //% block="reading of part ${n}"
    export function read${n}(): number {
        const filter = new Filter${n}(4)
        set${n}(level${n}, Mode${n}.Slow)
        let result = 0
        while (result < 3) result = filter.add(pins.i2cReadNumber(0x20, NumberFormat.UInt8LE) + 3)
        return result
    }

`;
}

export interface LongExtension {
  readonly stored: StoredPackage;
  /** One statement that reaches this share of it. */
  call(share: "a tenth" | "all"): string;
}

export function longExtension(lines: number): LongExtension {
  const count = Math.ceil(lines / (driver(0).split("\n").length - 1));
  const numbers = Array.from({ length: count }, (_, n) => n);
  const reader = (name: string, some: readonly number[]): string => `    //% block="read ${name}"
    export function ${name}(): void {
${some.map((n) => `        read${n}()\n`).join("")}    }
`;
  const code = `//% color="#1d4ed8" block="Kit"
namespace kit {
${numbers.map(driver).join("")}${reader("some", numbers.slice(0, count / 10))}${reader("every", numbers)}}
`;
  const config = { name: "kit", files: ["kit.ts"], dependencies: { core: "*" } };
  return {
    stored: { files: { "pxt.json": JSON.stringify(config), "kit.ts": code } },
    call: (share) => (share === "all" ? "kit.every()\n" : "kit.some()\n"),
  };
}
