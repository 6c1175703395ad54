import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Log } from "../../runtime/kernel/log";
import type { SerialLine } from "../../runtime/kernel/records";
import { stacked, thinned } from "../../web/plots/line";
import { readingsIn } from "../../web/plots/serial-numbers";
import { MOST_SERIES, SerialSeries } from "../../web/plots/serial-series";
import { run } from "../support/bench";

function seriesIn(log: Log<SerialLine>, reader = new SerialSeries(log)) {
  while (reader.isBehind) reader.catchUp();
  const all = [...reader.series.values()];
  return Object.fromEntries(all.map(({ device, name, values }) => [`${device} ${name}`, values]));
}

describe("the numbers in a serial line", () => {
  for (const [line, expected] of Object.entries({
    "  -1.5e+3 ": "0=-1500",
    "3 apples": "0=3",
    "21C": "0=21",
    "light level: 7 lux": "light level=7",
    "2 players: 5": "2 players=5",
    "1,2, 3,": "0=1 1=2 2=3",
    "1\t2 3": "0=1 1=2 2=3",
    "1,NaN,3": "0=1 2=3",
    "a:1,b:-2": "a=1 b=-2",
    "x:5cm y:3cm": "x=5 y=3",
    '{"t":9,"s":77,"n":"a","v":2}': "a #77=2",
    '{"t":9,"s":0,"n":"hello"}': "",
    "{oops": "",
    "x:Infinity": "",
    "1e999": "",
    "Hello, world": "",
    "": "",
  })) {
    it(`reads “${line}”`, () => {
      const readings = readingsIn(line).map(({ name, value }) => `${name}=${value}`);
      assert.equal(readings.join(" "), expected);
    });
  }
});

describe("a run's series", () => {
  it("come from every way in which a board writes a number", () => {
    const sender = `serial.writeValue("x", 1)
console.logValue("x", 2)
serial.writeNumber(3); serial.writeLine("")
led.plotBarGraph(4, 9, true)
serial.writeLine("a,b")
serial.writeNumbers([5, 6])
basic.pause(10)
radio.sendValue("far", 7)`;
    const receiver = `serial.writeValue("x", 8)
radio.onReceivedValue(() => radio.writeReceivedPacketToSerial())`;
    assert.deepEqual(seriesIn(run([sender, receiver]).serial), {
      "1 x": [1, 2],
      "1 0": [3, 4],
      "1 a": [5],
      "1 b": [6],
      "2 x": [8],
      "2 far": [7],
    });
  });

  it("come from a sketch's prints", () => {
    const source = 'Serial.print("a:"); Serial.print(1); Serial.print(",b:"); Serial.println(0.5)';
    assert.deepEqual(seriesIn(run(source, { device: "panel" }).serial), {
      "1 a": [1],
      "1 b": [0.5],
    });
  });

  it("stay bounded, however many lines and names there are", () => {
    const log = new Log<SerialLine>(1000);
    const reader = new SerialSeries(log);
    for (let time = 0; time < 25_000; time++) {
      log.add({ time, device: "1", text: `x:${time} n${time}:1` });
      if (time % 500 === 0) reader.catchUp();
    }
    const { "1 x": values } = seriesIn(log, reader);
    assert.deepEqual([reader.series.size, reader.isOverfull], [MOST_SERIES, true]);
    assert.equal(values.at(-1), 24_999);
    assert.ok(values.length >= 1000 && values.length < 12_000);
  });
});

describe("the points that are drawn", () => {
  const lineOf = (xs: number[], ys: number[]) => ({ key: "", label: "", colour: 0, xs, ys });

  it("are few, and keep every spike", () => {
    const xs = Array.from({ length: 100_000 }, (_, x) => x);
    const ys = xs.map((x) => ({ 31_337: 9, 31_338: -9 })[x] ?? 0);
    const [keptXs, keptYs] = thinned(lineOf(xs, ys), [20_000, 60_000], 100);
    assert.ok(keptXs.length <= 204);
    assert.deepEqual([keptXs[0], keptXs.at(-1)], [20_000, 60_001]);
    assert.deepEqual(
      keptYs.filter((y) => y !== 0),
      [9, -9],
    );
  });

  it("add up in a stack", () => {
    const xs = [0, 5, 9];
    assert.deepEqual(stacked([lineOf(xs, [3, 2, 0]), lineOf(xs, [0, 1, 2])], [0, 10], 100), [
      [xs, [3, 2, 0]],
      [xs, [3, 3, 2]],
    ]);
  });
});
