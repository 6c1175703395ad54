// What fields promise of a sound, and what a shake does to the readings, against a running board.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { environmentOf } from "../../../../runtime/environment";
import { run, serialOf } from "../../../support/bench";
import { board } from "../../../support/boards";

const { api } = environmentOf({ device: "microbit" });
const declared = (name: string) => api.find((each) => each.name === name);

/** Each sound that the bench's speaker is given, with when it begins. */
function heard(source: string) {
  const bench = run(source, { for: 0 });
  const sounds = new Map();
  for (let ms = 1; ms < 5000; ms += 20) {
    bench.runUntil(ms);
    const { sound } = board(bench).view();
    if (sound) sounds.set(sound.start, { ...sound, start: Math.floor(sound.start) });
  }
  return [...sounds.values()];
}

function promised(sweeps) {
  let end = 0;
  return sweeps
    .map((sweep) => ({ ...sweep, start: (end += sweep.duration) - sweep.duration }))
    .filter(({ volume, endVolume }) => volume + endVolume > 0);
}

describe("a field plays what the board plays", () => {
  for (const [notes, tempo] of [
    ["C D - C5 ", 120],
    ["c4:2 d#5 r eb3:6", 171],
  ]) {
    it(`for the notes ${notes}`, () => {
      const { sounds } = declared("music.playMelody").params[0].control;
      assert.deepEqual(
        promised(sounds([notes, tempo])),
        heard(`music.playMelody("${notes}", ${tempo})`),
      );
    });
  }

  it("for a ready-made melody", () => {
    assert.deepEqual(
      promised(declared("Melodies").control.sounds("Dadadadum")),
      heard("music.play(music.builtInPlayableMelody(Melodies.Dadadadum), 0)"),
    );
  });

  it("for a drawn effect", () => {
    const settings = [1, 300, 2000, 255, 40, 400, 1, 2];
    assert.deepEqual(
      promised(declared("music.createSoundExpression").control.sounds(settings)),
      heard(`music.play(music.createSoundExpression(${settings}), 0)`),
    );
  });
});

describe("a program that only reads the acceleration", () => {
  const reading = (value: string) => `basic.forever(() => console.log(${value}))`;
  const offered = (source: string) => board(run(source, { for: 50 })).view().gestures;

  it("is offered Shake, and one that reads the tilt is not", () => {
    assert.deepEqual(offered(reading("input.acceleration(Dimension.Strength)")), ["shake"]);
    assert.deepEqual(offered(reading("input.acceleration(Dimension.X)")), ["shake"]);
    assert.deepEqual(offered(reading("input.rotation(Rotation.Roll)")), []);
  });

  function whileShaken(dimension: string) {
    const source = reading(`input.acceleration(Dimension.${dimension})`);
    return serialOf(run(source, { inputs: ["100 1 gesture shake"], for: 1200 })).map(Number);
  }

  it("sees the strength swing well above gravity, and come to rest", () => {
    const values = whileShaken("Strength");
    assert.deepEqual([values[0], values.at(-1)], [1023, 1023]);
    assert.ok(Math.max(...values) > 2400);
    assert.ok(new Set(values.filter((value) => value > 1500)).size > 4);
  });

  it("sees each axis swing, within the sensor's range", () => {
    for (const axis of ["X", "Y", "Z"]) {
      const values = whileShaken(axis);
      assert.ok(Math.max(...values) - Math.min(...values) > 1200, axis);
      assert.ok(Math.max(...values.map(Math.abs)) <= 2048, axis);
    }
  });
});
