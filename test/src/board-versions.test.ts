import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { catalogueFor } from "../../blocks/catalogue/catalogue";
import { compileProgram } from "../../codegen/compile";
import { hoverAt } from "../../codegen/frontend/assist";
import { importProgram } from "../../codegen/makecode/import";
import { unpackMkcd } from "../../codegen/makecode/unpack";
import { environmentOf } from "../../runtime/environment";
import { inEnglish } from "../../speech/speaker";
import { nodeHost } from "../../src/node/cli/node-host";
import { Exporter } from "../../src/export/exporter";
import { inGerman } from "../support/words";

async function exported(source: string, device: string, board?: string) {
  const program = { id: "main", device, source };
  const request = { format: "mkcd", name: "a", program, board } as const;
  const { content, problems } = await new Exporter(nodeHost).export(request);
  const project = content && unpackMkcd(content as Uint8Array);
  return {
    project,
    packages: project && Object.keys(JSON.parse(project.files["pxt.json"]).dependencies),
    said: problems.map(
      (each) => `${each.severity} ${each.place?.line}: ${inEnglish(each.message)}`,
    ),
  };
}

describe("a call that needs a micro:bit V2", () => {
  const source = `led.plot(0, 0)
    music.play(music.builtinPlayableSoundEffect(soundExpression.happy), music.PlaybackMode.UntilDone)
    basic.showNumber(input.soundLevel())`;

  it("says so in its help and on its block, but not as a warning while editing", () => {
    const offset = source.indexOf("soundLevel");
    assert.match(
      inEnglish(hoverAt({ device: "microbit", source, offset })!.help!),
      /Needs a micro:bit V2/,
    );
    assert.match(
      inGerman(
        catalogueFor(environmentOf({ device: "microbit" })).layoutOf("call:input.onLogoEvent").help,
      ),
      /micro:bit V2/,
    );
    assert.deepEqual(compileProgram({ id: "main", device: "microbit", source }).problems, []);
  });

  it("is named with its line at export, all in one warning", async () => {
    assert.deepEqual((await exported(source, "microbit")).said, [
      "warning 2: This program needs a micro:bit V2, for music.builtinPlayableSoundEffect (line 2), input.soundLevel (line 3). A V1 stops with error 927.",
    ]);
  });

  it("is not one that a V1 takes too", async () => {
    const said = async (source: string) => (await exported(source, "microbit")).said.length;
    assert.equal(await said("music.setBuiltInSpeakerEnabled(false)\nmusic.setVolume(9)"), 0);
    assert.equal(await said("let own = { soundLevel: 1 }\nown.soundLevel++"), 0);
    assert.equal(await said("music.setBuiltInSpeakerEnabled(true)"), 1);
  });
});

describe("a Calliope's .mkcd", () => {
  const calliope = (source: string, board?: string) => exported(source, "calliope", board);

  it("names the mini 3, or the board that is asked for, and opens with that board", async () => {
    for (const [board, named] of [
      [undefined, "v3"],
      ["mini-1", "v1"],
      ["mini-2", "v2"],
    ] as const) {
      const { packages, said, project } = await calliope(
        "motors.motorPower(input.soundLevel())",
        board,
      );
      assert.deepEqual([packages, said], [["core", "funk", named], []]);
      assert.equal(importProgram(project!).board, board);
    }
  });

  it("names an older board for a call that only those have", async () => {
    const { packages, said } = await calliope("input.assumeCalibrationCompass()");
    assert.deepEqual(packages, ["core", "funk", "v1"]);
    assert.match(said.join(), /^warning 1: This program needs a Calliope mini 1 or 2/);
  });

  it("tells of the mini 3's calls, unless it is asked for that board", async () => {
    const source = "\nmusic.setVolume(9)";
    assert.match((await calliope(source)).said.join(), /^warning 2: .* Calliope mini 3/);
    assert.deepEqual((await calliope(source, "mini-3")).said, []);
  });

  it("is refused for a board whose editor would refuse it", async () => {
    for (const { project, said } of [
      await calliope("\nmusic.setVolume(9)", "mini-2"),
      await calliope("input.logoIsPressed()\ninput.clearCalibrationCompass()"),
    ]) {
      assert.equal(project, undefined);
      assert.match(said.join(), /^error 2: /);
    }
  });

  it("warns of what an older board does differently", async () => {
    const { packages, said } = await calliope(
      "motors.dualMotorPower(Motor.M0, 50)\nmotors.dualMotorPower(Motor.M1, -50)\nbasic.setLedColors(1, 2, 3)",
      "mini-2",
    );
    assert.ok(packages);
    assert.match(said.join("\n"), /^warning 2: .*stops the motor\.\nwarning 3: .*first colour\.$/);
  });
});
