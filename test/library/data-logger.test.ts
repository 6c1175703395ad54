import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { logTableOf } from "../../runtime/kernel/data-log";
import { inEnglish } from "../../speech/speaker";
import { judgeFor } from "../../src/checks/hunt";
import { Runner } from "../../src/run/runner";
import { act, planFor, run, serialOf } from "../support/bench";
import { runWith } from "../support/library";

const CV = "const cv = (column: string, value: any) => datalogger.createCV(column, value)\n";
const logged = (source, options?) => runWith(["datalogger"], CV + source, options);
const tableOf = (bench) => logTableOf(bench.devices.get("1"));

describe("the data logger", () => {
  it("cuts the time, cleans what it is given, and writes new headings for a new column", () => {
    const bench = logged(
      `datalogger.mirrorToSerial(true)
datalogger.setColumnTitles("b", "a")
basic.pause(1239)
datalogger.log(cv("a", "1,2\\t3\\n-->"), cv("b", 0.5))
datalogger.log(cv("a", ""))
datalogger.log(cv("c,d", true))
datalogger.includeTimestamp(FlashLogTimeStampFormat.Milliseconds)
basic.pause(100)
datalogger.log(cv("b", -1))`,
      { for: 2000 },
    );
    assert.deepEqual(serialOf(bench), [
      "Time (seconds),b,a",
      "1.23,0.5,1_2_3____",
      "Time (seconds),b,a,c_d",
      "1.23,,,true",
      "Time (seconds),b,a,c_d,Time (milliseconds)",
      ",-1,,,1339",
    ]);
    assert.deepEqual(tableOf(bench), {
      columns: ["Time (seconds)", "b", "a", "c_d", "Time (milliseconds)"],
      rows: [
        ["1.23", "0.5", "1_2_3____", "", ""],
        ["1.23", "", "", "true", ""],
        ["", "-1", "", "", "1339"],
      ],
    });
  });

  it("reads lines back, headings included", () => {
    const bench = logged(`datalogger.includeTimestamp(FlashLogTimeStampFormat.None)
for (let n = 1; n <= 3; n++) datalogger.log(cv("n", n))
for (const from of [0, 3, 9, -1])
    console.log(datalogger.getNumberOfRows(from) + " " + datalogger.getRows(from, 2).replaceAll("\\n", "/"))
console.log("" + datalogger.getNumberOfRows())`);
    assert.deepEqual(serialOf(bench), ["4 n/1", "1 3/", "0 ", "0 ", "4"]);
  });

  it("outlasts a reset, which starts the time again, until it is deleted", () => {
    const source = `basic.pause(500)
datalogger.log(cv("lines", datalogger.getNumberOfRows()))
input.onButtonPressed(Button.A, () => {
    datalogger.deleteLog()
    datalogger.log(cv("new", 1))
})`;
    const bench = logged(source, { for: 2000, inputs: ["1000 1 reset"] });
    assert.deepEqual(tableOf(bench).rows, [
      ["0.50", "0"],
      ["0.50", "2"],
    ]);
    act(bench, "1 click A");
    bench.runUntil(2500);
    const { columns, rows } = tableOf(bench);
    assert.deepEqual([columns, rows.length], [["Time (seconds)", "new"], 1]);
  });

  it("fills up at the board's size, counted in bytes, and then drops rows", () => {
    const bench = logged(
      `datalogger.includeTimestamp(FlashLogTimeStampFormat.None)
datalogger.onLogFull(() => console.log("full"))
let long = "x"
for (let i = 0; i < 499; i++) long += "ä"
for (let i = 0; i < 130; i++) { datalogger.log(cv("t", long)); basic.pause(1) }
datalogger.log(cv("t", "short"))`,
    );
    assert.deepEqual(serialOf(bench), ["full"]);
    assert.deepEqual(bench.devices.get("1").view().log, {
      deletions: 0,
      columns: 1,
      rows: 121,
      isFull: true,
    });
  });

  it("stops at the program's call when a row could not be held", () => {
    const bench = logged(`let long = "x"
for (let i = 0; i < 17; i++) long += long
datalogger.log(cv("t", long))`);
    const { message, place } = bench.devices.get("1").error;
    assert.match(inEnglish(message), /too long for the board's memory/);
    assert.deepEqual([place.file, place.line], [undefined, 4]);
  });

  it("is seen by checks, which count rows afresh after a deletion", async () => {
    const source = `${CV}for (let n = 1; n <= 4; n++) datalogger.log(cv("n", n), cv("odd", n % 2 ? "yes" : ""))
basic.pause(100)
datalogger.deleteLog()`;
    const programs = [{ id: "p", device: "microbit", source, uses: ["datalogger"] }];
    const judge = judgeFor(
      new Runner(),
      planFor({ programs, devices: [{ id: "1", program: "p" }] }),
    );
    const verdict = async (logged, at = 50) => {
      const failure = await judge(
        { name: "c", for: 200, expect: [{ at, device: "1", logged }] },
        1,
      );
      return failure ? inEnglish(failure.message) : "passes";
    };
    assert.equal(await verdict({ column: "n", value: [2, 9], rows: 3 }), "passes");
    assert.equal(await verdict({ column: "odd", value: "yes", rows: 2 }), "passes");
    assert.match(await verdict({ column: "odd", rows: 4 }), /rows with a value for “odd” is 2/);
    assert.match(await verdict({ column: "m" }), /is 0/);
    assert.match(await verdict({}, 150), /number of rows is 0/);
    assert.match(await verdict({ value: 1 }), /“logged” has a value that is not allowed/);
  });

  it("is unknown to a program that doesn't use it, which may take its names", () => {
    const bench = run(
      'let flashlog = 1\nlet datalogger = 2\nconsole.log("" + (flashlog + datalogger))',
    );
    assert.deepEqual([serialOf(bench), tableOf(bench)], [["3"], undefined]);
  });
});
