// A program that only computes: in Glowbench's kernel, in plain Node and in MakeCode's simulator.
import { transformSync } from "esbuild";
import { runInThisContext } from "node:vm";
import { projectOf } from "../../src/project/project-file";
import { figure, type Figure } from "./figures";
import { debuggedCost, kernelCost } from "./kernel";
import { withMakeCode } from "./makecode-editor";
import { makeCodeModules } from "./makecode-server";

/** Loops, arrays, calls, recursion and objects, in about equal parts. */
const WORK = `function countPrimes(limit: number): number {
    const crossed: boolean[] = []
    for (let i = 0; i <= limit; i++) crossed.push(false)
    let count = 0
    for (let n = 2; n <= limit; n++) {
        if (crossed[n]) continue
        count++
        for (let multiple = 2 * n; multiple <= limit; multiple += n) crossed[multiple] = true
    }
    return count
}
function fibonacci(n: number): number {
    return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2)
}
class Ball {
    x: number = 0
    speed: number = 3
    constructor() {}
    move() {
        this.x += this.speed
        if (this.x < 0 || this.x > 100) this.speed = -this.speed
    }
}
function work(): number {
    let sum = 0
    for (let round = 0; round < 100; round++) {
        const ball = new Ball()
        for (let step = 0; step < 50000; step++) ball.move()
        sum += countPrimes(20000) + fibonacci(22) + ball.x
    }
    return sum
}
`;

const TIMED = `${WORK}
for (let run = 0; run < 3; run++) {
    const began = control.millis()
    const sum = work()
    console.log("sum " + sum + " took " + (control.millis() - began))
}
console.log("finished")
`;

/** Each step is a microsecond of virtual time, and this is time for all of them. */
const ENOUGH_MS = 600_000;

function inNode(): { sum: number; ms: number } {
  const { code } = transformSync(WORK, { loader: "ts" });
  const work = runInThisContext(`(() => { ${code}; return work })()`) as () => number;
  const times = [1, 2, 3].map(() => {
    const began = performance.now();
    work();
    return performance.now() - began;
  });
  return { sum: work(), ms: Math.min(...times) };
}

function inMakeCode(sum: number): Promise<number> {
  return withMakeCode(async (page, editor) => {
    await page.goto(editor.start);
    await editor.running();
    await editor.write(TIMED);
    await page.waitForTimeout(2000);
    // MakeCode stops its simulator when it gets round to noticing the new text.
    const start = page.locator('.play-button[title^="Start"]');
    for (let tries = 0; tries < 10; tries++) {
      if (await page.evaluate(() => window.simulatorSerial)) break;
      if (await start.isVisible()) await start.click();
      await page.waitForTimeout(4000);
    }
    await page.waitForFunction(() => window.simulatorSerial.includes("finished"));
    const serial = await page.evaluate(() => window.simulatorSerial);
    const times = [...serial.matchAll(new RegExp(`sum ${sum} took (\\d+)`, "g"))];
    if (times.length === 0) throw new Error(`MakeCode did not get ${sum}: ${serial}`);
    return Math.min(...times.map(([, ms]) => Number(ms)));
  });
}

export async function* measure(): AsyncIterable<Figure> {
  const plain = inNode();
  const project = projectOf("Compute", "microbit", `${WORK}console.log(work())`);
  const { cpuMs, serial } = kernelCost(project, [], ENOUGH_MS);
  if (serial[0] !== String(plain.sum))
    throw new Error(`Glowbench got ${serial[0]}, not ${plain.sum}.`);
  yield figure("a program that only computes, as with --trusted", cpuMs, "ms");
  yield figure("  compiled for the debugger", debuggedCost(project, ENOUGH_MS).cpuMs, "ms");
  yield figure("  in plain Node", plain.ms, "ms");
  if (!makeCodeModules) return;
  const theirs = await inMakeCode(plain.sum);
  yield figure("  in MakeCode", theirs, "ms");
  yield figure("  speed against MakeCode", theirs / cpuMs, "×", { atLeast: 3 });
}
