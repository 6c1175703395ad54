import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { problemsOn } from "../../../runtime/session";
import { inEnglish } from "../../../speech/speaker";
import { run, serialOf } from "../../support/bench";

const hat = (sources, options = {}) => run(sources, { device: "sensehat", ...options });
const draw = (commands) => hat(`sense.draw(${JSON.stringify(commands)})`, { for: 10 });
const problems = (bench) =>
  problemsOn(bench)
    .map(({ message }) => inEnglish(message))
    .join();

function lit(bench) {
  const rows = bench.devices.get("1").leds();
  return rows.flatMap((row, y) =>
    row.flatMap((rgb, x) => (rgb.some(Boolean) ? `${x},${y}=${rgb}` : [])),
  );
}

describe("the Sense HAT's drawing commands", () => {
  const drawings = {
    "*,*,red,*,*,off,3,2-1,300,0,1": ["3,1=255,0,1", "3,2=255,0,1"],
    "\uFEFF0,0,GREEN\r\n\r\n1, 0, #f80\r\n": ["0,0=0,128,0", "1,0=255,136,0"],
    "1,0,amber\nr90": ["7,1=255,210,0"],
    "1,0,blue\nFH\nfv": ["6,7=0,0,255"],
  };
  for (const [commands, pixels] of Object.entries(drawings)) {
    it(`draw ${JSON.stringify(commands)}`, () => {
      const bench = draw(commands);
      assert.deepEqual([lit(bench), problems(bench)], [pixels, ""]);
    });
  }

  const faults = {
    "8,0,red": /“8” can't be x/,
    "0,2-9,red": /“2-9” can't be y/,
    "0,0,redd": /“redd” is no colour/,
    "0,0,constructor": /“constructor” is no colour/,
    "0,0,255,0": /“255,0” is no colour/,
    "0,0": /colour is missing/,
    "0,0,red,1": /y is missing/,
    R45: /“R45” is no rotation/,
  };
  for (const [line, fault] of Object.entries(faults)) {
    it(`name the fault in ${line}, and draw the next line`, () => {
      const bench = draw(`${line}\n7,7,white`);
      assert.match(problems(bench), fault);
      assert.deepEqual(lit(bench), ["7,7=255,255,255"]);
    });
  }

  it("scroll anything else as text, until the next command", () => {
    const bench = hat(`sense.draw("Hello"); sense.pause(1000); sense.draw("*,*,off,0,0,red")`, {
      for: 900,
    });
    assert.ok(lit(bench).length > 5);
    bench.runUntil(3000);
    assert.deepEqual(lit(bench), ["0,0=255,0,0"]);
  });
});

describe("the Sense HAT's sensors", () => {
  it("report motion ten times a second, in degrees from 0 to 360", () => {
    const source = `sense.onMotion(function (roll, pitch, yaw) { console.log(roll + " " + pitch) })`;
    const bench = hat(source, { inputs: ["150 1 tilt -20 30"], for: 350 });
    assert.deepEqual(serialOf(bench), ["0 0", "340 30", "340 30"]);
  });

  it("report the weather and the joystick", () => {
    const source = `sense.onEnvironment(function (t, h, p) { console.log(t) })
      sense.onJoystick(JoystickKey.Left, KeyState.Pressed, function () { console.log("down") })
      sense.onJoystick(JoystickKey.Left, KeyState.Released, function () { console.log("up") })`;
    const inputs = ["10 1 click left", "200 1 click up", "300 1 set temperature 30"];
    assert.deepEqual(serialOf(hat(source, { inputs, for: 1100 })), ["down", "up", "30"]);
  });
});

describe("the bench's cloud", () => {
  const listen = (name) =>
    `cloud.onCommand(${JSON.stringify(name)}, function (data) { console.log(data.n) })\n`;

  it("takes an event to every other Sense HAT, in order, with no set-up", () => {
    const sender = `${listen("go")}for (let n = 0; n < 5; n++) cloud.publish("go", { n: n })`;
    const bench = hat([sender, listen("go"), listen("stop")]);
    assert.deepEqual(
      ["1", "2", "3"].map((id) => serialOf(bench, id).join("")),
      ["", "01234", ""],
    );
  });

  it("does not reach a Sense HAT that is off, and says so", () => {
    const sender = `sense.pause(50); cloud.publish("go", { n: 1 })`;
    const bench = hat([sender, listen("go"), listen("go")], { inputs: ["10 2 off"] });
    const [{ to, receptions }] = bench.messages.since();
    assert.deepEqual([to, receptions[0]], [["3"], { device: "2", missed: "switched-off" }]);
  });

  it("keeps any name to one level of a topic", () => {
    const name = "a/+ #größe";
    const bench = hat([`cloud.publish("${name}", { n: 1 })`, listen(name)]);
    assert.equal(bench.messages.since()[0].data.topic, "iot-2/evt/a%2F%2B%20%23größe/fmt/json");
    assert.deepEqual(serialOf(bench, "2"), ["1"]);
  });

  it("refuses data that is too large or too deep", () => {
    const long = `let t = "x"; for (let i = 0; i < 13; i++) t += t; cloud.publish("a", { t: t })`;
    assert.match(problems(hat(long)), /limit is 4096/);
    assert.match(
      problems(
        hat(`let a: any[] = []; for (let i = 0; i < 17; i++) a = [a]; cloud.publish("a", a)`),
      ),
      /limit is 4096/,
    );
  });
});
