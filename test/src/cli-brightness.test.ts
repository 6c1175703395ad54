import assert from "node:assert/strict";
import { it } from "node:test";
import { write } from "../support/cli";
import { glowbench, glowbenchJson } from "../support/cli-in-process";

it("glowbench run shows a board's brightness, and leaves what it has drawn as it is", async () => {
  const source = "led.plot(0, 0); led.setBrightness(40); pause(150); led.setBrightness(0)";
  const command = ["run", write("dim.ts", source), "--for", "200", "--every", "100", "--trusted"];
  const [board] = (await glowbenchJson(...command)).results[0].devices;
  assert.deepEqual([board.brightness, board.leds[0][0]], [0, 255]);

  const { stdout } = await glowbench(...command);
  assert.match(stdout, /●[^]*brightness 40 of 255[^●]*brightness 0 of 255[^●]*$/);
});
