import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { catalogueFor } from "../../blocks/catalogue/catalogue";
import { variableBlock } from "../../blocks/catalogue/parts";
import { reducedDrawers } from "../../blocks/catalogue/reduced-toolbox";
import { drawersOf } from "../../blocks/catalogue/toolbox";
import { BlockSearch } from "../../blocks/toolbox/search/block-search";
import { searchNamesOf } from "../../blocks/toolbox/search/entries";
import { searchWords } from "../../blocks/toolbox/search/search-words";
import { checkProgram } from "../../codegen/frontend/check";
import { generateSource } from "../../codegen/generate/generate";
import { deviceKinds } from "../../runtime/devices";
import { environmentOf } from "../../runtime/environment";
import { ENGLISH, setLocale } from "../../speech/reader";
import { german } from "../support/words";

function toolbox(device: string, { offered = undefined, variable = [] } = {}) {
  const environment = environmentOf({ device });
  const catalogue = catalogueFor(environment);
  const drawers = offered ? reducedDrawers(catalogue, offered) : drawersOf(catalogue);
  const search = new BlockSearch(catalogue, drawers, { variable, choices: [], function: [] });
  const names = (query: string) =>
    search.find(query).map(({ maker, block }) => maker ?? searchNamesOf(block, catalogue).at(-1));
  return {
    names,
    /** Of the best match, in "on start". */
    source(query: string) {
      const start = { type: "on_start", inputs: { DO: { block: search.find(query)[0].block } } };
      const { source } = generateSource({ blocks: { blocks: [start] } }, environment);
      const { problems } = checkProgram(source, environment);
      assert.ok(problems.every(({ severity }) => severity !== "error"));
      return source.replace(/\s+/g, " ").trim();
    },
    putsFirst(expected: Record<string, string>) {
      const first = Object.keys(expected).map((query) => [query, names(query)[0]]);
      assert.deepEqual(Object.fromEntries(first), expected);
    },
  };
}

describe("the search", () => {
  const board = toolbox("microbit");

  it("puts first what a child means", () => {
    board.putsFirst({
      message: "radio.sendNumber",
      timer: "input.runningTime",
      wait: "basic.pause",
      "wait 1 second": "basic.pause",
      dice: "randint",
      "less than": "compare<",
      "+": "arithmetic+",
      "0 - 0": "arithmetic-",
      and: "logic&&",
      variable: "variable",
      "servo pulse": "pins.servoSetPulse",
    });
    assert.ok(board.names("messages").includes("radio.onReceivedString"));
  });

  it("knows each device's own block for it", () => {
    toolbox("blinks").putsFirst({
      message: "setValueSentOnAllFaces",
      timer: "Timer",
      forever: "entry:loop",
      color: "setColor",
    });
    toolbox("panel").putsFirst({ wait: "delay", timer: "millis" });
    toolbox("sensehat").putsFirst({ wait: "sense.pause", message: "cloud.publish" });
  });

  it("knows MakeCode's wordings", () => {
    board.putsFirst({
      "show string": "basic.showString",
      "clear screen": "basic.clearScreen",
      "on button A pressed": "input.onButtonPressed",
      "unplot x 0 y 0": "led.unplot",
      "remainder of 0 / 1": "arithmetic%",
      "radio set group 1": "radio.setGroup",
      "pause (ms) 100": "basic.pause",
    });
  });

  it("forgives a slip, and finds a word that is only begun", () => {
    board.putsFirst({
      wiat: "basic.pause",
      "shwo numbr": "basic.showNumber",
      buton: "input.onButtonPressed",
      temprature: "input.temperature",
      tempreture: "input.temperature",
      forev: "basic.forever",
    });
  });

  it("finds nothing for what no block does", () => {
    for (const query of ["banana", "pizza", "xyzzy", "", " ?! ", "q".repeat(9999)]) {
      assert.deepEqual(board.names(query), [], query);
    }
  });

  it("sets a block's menu to what was asked for", () => {
    assert.equal(board.source("show ghost"), "basic.showIcon(IconNames.Ghost)");
    assert.equal(board.source("show icon"), "basic.showIcon(IconNames.Heart)");
  });

  it("puts “repeat until” and “wait until” together", () => {
    assert.equal(board.source("repeat until"), "while (!true) { }");
    assert.equal(board.source("wait until"), "while (!true) { basic.pause(20) }");
    assert.equal(toolbox("panel").source("wait until"), "while (!true) { delay(20) }");
  });

  it("finds the program's own variables", () => {
    const variable = [variableBlock("bananaCount")];
    toolbox("panel", { variable }).putsFirst({ banana: "variable_get" });
  });

  it("finds in a lesson only what it offers", () => {
    const lesson = toolbox("microbit", { offered: ["call:basic.pause", "repeat"] });
    assert.deepEqual(lesson.names("wait"), ["basic.pause"]);
    assert.equal(lesson.names("repeat until").includes("not"), false);
    assert.deepEqual([...lesson.names("message"), ...lesson.names("variable")], []);
  });

  it("has words only for blocks that some toolbox offers", () => {
    const offered = deviceKinds.flatMap(({ id }) => {
      const catalogue = catalogueFor(environmentOf({ device: id }));
      const all = drawersOf(catalogue).flatMap(({ blocks, more }) => [...blocks, ...more]);
      return all.flatMap((block) => searchNamesOf(block, catalogue));
    });
    const own = ["variable_set", "variable_change"];
    const named = searchWords.flatMap(([blocks]) => blocks.split(" "));
    assert.deepEqual(
      named.filter((name) => !offered.includes(name) && !own.includes(name)),
      [],
    );
  });
});

describe("the search in German", () => {
  before(() => setLocale({ speaker: german }));
  after(() => setLocale(ENGLISH));

  it("finds German words, with slips and without umlauts, and English ones too", () => {
    const board = toolbox("microbit");
    board.putsFirst({
      Nachricht: "radio.sendNumber",
      Nachircht: "radio.sendNumber",
      Stoppuhr: "input.runningTime",
      warten: "basic.pause",
      Wuerfel: "randint",
      zufallig: "randint",
      "wenn Knopf A geklickt": "input.onButtonPressed",
      "show string": "basic.showString",
    });
    assert.equal(board.source("wiederhole bis"), "while (!true) { }");
  });
});
