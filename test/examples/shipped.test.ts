import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { deviceKind } from "../../runtime/devices";
import { shoot } from "../../scripts/shipped/shoot";
import { solved } from "../../scripts/shipped/solved";
import { checkingAll, translated } from "../../scripts/shipped/translate";
import { codeOf, CONTEXTS, wordingOf } from "../../scripts/shipped/wording";
import { poFile, readCatalogue, translatedLanguages } from "../../scripts/words/po-files";
import { catalogueKey, inEnglish, Speaker } from "../../speech/speaker";
import { judgeFor } from "../../src/checks/hunt";
import { exampleFilm, exampleNames, loadExample } from "../../src/node/shipped/examples";
import { lessonFilm, lessonNames, loadLesson } from "../../src/node/shipped/lessons";
import { howToPlayIn } from "../../src/project/how-to-play";
import { textIn } from "../../src/project/lesson";
import { parseProject, projectOf, serializeProject } from "../../src/project/project-file";
import { fromLinkHash, toLinkHash } from "../../src/project/share-link";
import { planBench } from "../../src/run/plan";
import { Runner } from "../../src/run/runner";
import { sketchOf } from "../support/avr";
import { benchFor, planFor } from "../support/bench";
import { blocksOf, codeIn, environmentIn, textOf } from "../support/blocks";

const speakers = translatedLanguages().map(
  (each) => new Speaker(each, readCatalogue(poFile(each))),
);

async function assertChecksPass(project, checks = project.checks ?? []) {
  const judge = judgeFor(new Runner(), planFor(project));
  for (const check of checks) {
    const failure = await judge(check, 1);
    assert.ok(!failure, `${check.name}: ${failure && inEnglish(failure.message)}`);
  }
}

// A longer name makes a longer signal, whose repeats would shift all that comes after them.
const shootQuietly = (project, programs, name) =>
  shoot({ ...project, collisions: false }, programs, exampleFilm(name));

const lightsOf = (view) => [view.leds ?? view.pixels ?? view, view.parts];

const films = new Map(
  exampleNames().map((name) => {
    const project = loadExample(name);
    return [name, shootQuietly(project, planFor(project).programs, name)];
  }),
);

it("gives each card a picture of its own, and a film in which something happens", () => {
  const ofLessons = lessonNames().map((name) => {
    const [lesson, plan] = [loadLesson(name), lessonFilm(name)];
    return [`lesson ${name}`, shoot(lesson, planFor(solved(lesson, plan.steps)).programs, plan)];
  });
  const seen = new Map();
  // What a board has been asked and how it is held don't show in its picture.
  const lights = (frame) => JSON.stringify(frame.map(lightsOf));
  for (const [name, { still, film }] of [...films, ...ofLessons]) {
    const picture = still.kinds + lights(still.frames[0]);
    assert.equal(seen.get(picture), undefined, name);
    seen.set(picture, name);
    assert.ok(new Set(film.frames.map(lights)).size > 1, name);
  }
});

for (const speaker of speakers) {
  describe(`in the language ${speaker.language}`, () => {
    for (const name of exampleNames()) {
      it(`${name} is blocks throughout, plays the same and passes its checks`, async () => {
        const project = parseProject(serializeProject(translated(loadExample(name), speaker)));
        for (const program of project.programs) {
          const [source, device] = [program.source, environmentIn(project, program)];
          const blocks = blocksOf(source, device);
          assert.deepEqual([codeIn(blocks), textOf(blocks, device)], [[], source]);
        }
        for (const { source, device } of project.programs)
          if (deviceKind(device).dialect === "cpp")
            assert.doesNotMatch(sketchOf(source, device).replace(/\/\/.*/g, ""), /[^\s -~]/);
        const { plan, problems } = planBench(project, 1);
        assert.deepEqual(problems, []);
        const lit = ({ film }) => film.frames.flat().map(lightsOf);
        assert.deepEqual(lit(shootQuietly(project, plan.programs, name)), lit(films.get(name)));
        await assertChecksPass(project);
      });
    }

    for (const name of lessonNames()) {
      it(`the lesson ${name} is solved by its hints`, async () => {
        const lesson = parseProject(serializeProject(translated(loadLesson(name), speaker)));
        // The last step of the first lesson has the pupil make a variable, which a hint can't.
        const { steps } = lessonFilm(name);
        await assertChecksPass(solved(lesson, steps), lesson.checks.slice(0, steps));
        const named = lesson.lesson.steps.flatMap(({ check }) => check ?? []);
        assert.deepEqual(
          named,
          lesson.checks.map((check) => check.name),
        );
      });
    }

    it("marks a copy in English with these checks, and the other way round", async () => {
      for (const name of ["radio-pong", "soccer"]) {
        const both = [loadLesson(name), translated(loadLesson(name), speaker)];
        const { steps } = lessonFilm(name);
        for (const [pupils, teachers] of [both, [both[1], both[0]]]) {
          const { checks } = parseProject(serializeProject(checkingAll(teachers, both)));
          assert.ok(checks.some(({ expect }) => expect.some((each) => each.translations)));
          await assertChecksPass(solved(pupils, steps), checks.slice(0, steps));
        }
      }
    });

    it("names the devices in that language", () => {
      const namesIn = ({ devices }) => devices.flatMap(({ name }) => name ?? []);
      const infection = loadExample("infection");
      const teacher = speaker.say({ id: "teacher", context: CONTEXTS.device });
      assert.notEqual(teacher, "teacher");
      assert.deepEqual(namesIn(translated(infection, speaker)), [teacher]);
    });

    it("has no name that had to stay English", () => {
      for (const project of [
        ...exampleNames().map(loadExample),
        ...lessonNames().map(loadLesson),
      ]) {
        const theirs = Object.values(codeOf(translated(project, speaker)))
          .flat()
          .map(({ text }) => text);
        for (const id of wordingOf(project).names) {
          const name = speaker.say({ id, context: CONTEXTS.name });
          assert.ok(theirs.includes(name), `${project.name}: ${id} as ${name}`);
        }
      }
    });
  });
}

describe("translating a program", () => {
  const speakerOf = (texts) =>
    new Speaker(
      "de",
      Object.fromEntries(
        Object.entries(texts).flatMap(([kind, all]) =>
          Object.entries(all).map(([id, text]) => [
            catalogueKey({ id, context: CONTEXTS[kind] }),
            text,
          ]),
        ),
      ),
    );
  const sourceIn = (source, texts) =>
    translated(projectOf("Test", "microbit", source), speakerOf(texts)).programs[0].source;

  it("changes its notes, names and shown texts, but no call and nothing that is sent", () => {
    const program = (note, plot, text) =>
      `// ${note}\nlet ${plot} = 1\nled.plot(${plot}, 0)\nbasic.showString("${text}")\nradio.sendString("go")\n`;
    const texts = {
      note: { "A dot.": "Ein\nPunkt." },
      name: { plot: "größe", go: "los" },
      text: { "You win": "Gewonnen!" },
    };
    assert.equal(
      sourceIn(program("A dot.", "plot", "You win"), texts),
      program("Ein Punkt.", "größe", "Gewonnen!"),
    );
  });

  it("leaves in English what is no name, is taken, or can't be shown", () => {
    const source =
      'let one = 1\nlet two = 2\nlet six = 6\nlet ten = 10\nbasic.showString("Well done")\nbasic.showString("Hi")\n';
    const name = { one: "for", two: "zwei Dinge", six: "ten", ten: "basic", Hi: "Grüezi" };
    assert.equal(sourceIn(source, { name, text: { "Well done": "Schön" } }), source);
  });

  it("renames in a lesson's steps, in every language, and in its checks", () => {
    const lesson = translated(loadLesson("radio-pong"), speakerOf({ name: { bar_x: "stab" } }));
    assert.doesNotMatch(JSON.stringify(lesson), /bar_x/);
    assert.match(textIn(lesson.lesson.steps[0].text, "en"), /`stab`[^]*led.plot\(stab, 4\)/);
  });
});

describe("how to play", () => {
  const heart = loadExample("beating-heart");

  it("travels in a file and in a link", () => {
    for (const copy of [parseProject(serializeProject(heart)), fromLinkHash(toLinkHash(heart))])
      assert.match(howToPlayIn(copy, "en"), /^The heart beats/);
  });

  it("may be in several languages, and any other value under its key is kept", () => {
    const opened = (howToPlay) => parseProject(JSON.stringify({ ...heart, howToPlay }));
    assert.equal(howToPlayIn(opened({ en: "Press", de: "Drücke" }), "de-AT"), "Drücke");
    for (const other of [7, null, ["a"], { en: { deep: 1 } }])
      assert.deepEqual([opened(other).howToPlay, howToPlayIn(opened(other), "en")], [other, ""]);
  });
});

describe("a perfect player", () => {
  const variables = (bench) => bench.devices.get("1").instance.variables();
  const click = (bench, control, ms) => {
    bench.schedule({ time: bench.time, device: "1", action: "click", args: [control] });
    bench.runUntil(bench.time + ms);
  };

  it("catches twenty colours by looking at the light", () => {
    const bench = benchFor(loadExample("colour-catch"));
    bench.runUntil(500);
    const pins = new Set();
    for (let round = 0; round < 20; round++) {
      const [rgb] = bench.devices.get("1").view().rgbLeds;
      const pin = rgb & 0xff ? "P3" : rgb & 0xff00 ? "P2" : "P1";
      pins.add(pin);
      click(bench, pin, 400);
    }
    assert.deepEqual([variables(bench).score, pins.size], [20, 3]);
  });

  it("echoes six tunes by ear", () => {
    const bench = benchFor(loadExample("echo"));
    const listen = (ms) => {
      const heard = new Map();
      for (const end = bench.time + ms; bench.time < end; bench.runUntil(bench.time + 50)) {
        const { sound } = bench.devices.get("1").view();
        if (sound) heard.set(sound.start, sound.frequency);
      }
      return [...heard.values()];
    };
    bench.runUntil(100);
    click(bench, "AB", 0);
    for (let length = 2; length < 8; length++) {
      const tune = listen(6000);
      assert.equal(tune.length, length);
      for (const note of tune) click(bench, note < 300 ? "A" : "B", 450);
    }
  });
});
