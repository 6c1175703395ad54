import assert from "node:assert/strict";
import { it } from "node:test";
import { figure, joined, quotedList, seconds, verbatim, words, wordsAs } from "../../runtime/words";
import { inEnglish, languageAmong, Speaker } from "../../speech/speaker";
import { lessonSchema, textIn } from "../../src/project/lesson";
import { wordsSchema } from "../../src/project/words-schema";
import { storedWords } from "../../web/storage/stored-words";
import { inGerman } from "../support/words";

const TILES = "{count, plural, one {# tile} other {# tiles}}";

it("uses a language's own plurals, and English ones for what it lacks", () => {
  const polish = new Speaker("pl", {
    [TILES]: "{count, plural, one {# płytka} few {# płytki} other {# płytek}}",
  });
  const counted = ({ say }) => [0, 1, 3, 5].map((count) => say(words(TILES, { count })));
  assert.deepEqual(counted(polish), ["0 płytek", "1 płytka", "3 płytki", "5 płytek"]);
  assert.deepEqual(counted(new Speaker("fr")), ["0 tiles", "1 tile", "3 tiles", "5 tiles"]);
});

it("writes numbers, lists and quotes as the reader does, after a trip as JSON", () => {
  const all = joined(
    [figure(10300), seconds(1250), quotedList(["a", "b"]), { anyOf: [1, 2] }],
    " | ",
  );
  const arrived = wordsSchema.parse(JSON.parse(JSON.stringify(all)));
  assert.equal(inEnglish(arrived), "10,300 | 1.25 s | “a”, “b” | 1 or 2");
  assert.equal(inGerman(arrived), "10.300 | 1,25 s | „a“, „b“ | 1 oder 2");
  assert.equal(inEnglish(JSON.parse(JSON.stringify(words("{n}!", { n: NaN })))), "NaN!");
});

it("tells two meanings of one word apart", () => {
  assert.deepEqual([words("up"), wordsAs("joystick", "up")].map(inGerman), ["nach oben", "oben"]);
});

it("leaves a user's text as it is, and survives an id that is no message", () => {
  for (const text of ["{name}", "it's '{' <b>#", "Language", "constructor"]) {
    assert.equal(inGerman(verbatim(text)), text);
    assert.equal(inGerman(words("“{name}”", { name: text })), `„${text}“`);
  }
  assert.deepEqual([{ id: "{a, plural" }, { id: "constructor" }].map(inGerman), [
    "{a, plural",
    "constructor",
  ]);
});

it("chooses the reader's first language that there is", () => {
  const known = ["en", "de", "pt-BR", "pt-PT"];
  const chosen = [["fr", "de-AT"], ["pt-pt"], ["pt"], ["den"]].map((wanted) =>
    languageAmong(known, wanted),
  );
  assert.deepEqual(chosen, ["de", "pt-PT", "pt-BR", "en"]);
});

it("takes a lesson in any set of languages", () => {
  const titles = [{ en: "One" }, { fr: "Un", id: "Satu" }, { en: "One", de: "Eins", minutes: 5 }];
  const { steps } = lessonSchema.parse({ steps: titles.map((title) => ({ title, text: "" })) });
  assert.deepEqual(
    steps.map(({ title }) => textIn(title, "de")),
    ["One", "Un", "Eins"],
  );
  assert.deepEqual(
    steps.map(({ title }) => title),
    titles,
  );
  assert.equal(lessonSchema.safeParse({ steps: [{ title: { en: 5 }, text: "" }] }).success, false);
});

it("reads a text as version 1 stored it", () => {
  const stored = storedWords({ en: "Press {A}.", de: "Drücke {A}." });
  assert.deepEqual([inEnglish(stored), inGerman(stored)], ["Press {A}.", "Drücke {A}."]);
});
