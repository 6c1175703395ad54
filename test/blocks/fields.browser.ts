// The fields to play with, under a real mouse and keyboard.
import { assert } from "@esm-bundle/chai";
import * as Blockly from "blockly/core";
import { catalogueFor } from "../../blocks/catalogue/catalogue";
import { renderBlocksSvg } from "../../blocks/workspace/render-svg";
import { environmentOf } from "../../runtime/environment";
import { block, blocksFor, drop, fromToolbox, open, saved } from "../support/block-editor";
import { settled, source, user, workspace } from "../support/block-editor";
import { page } from "../support/remote";
import { tap } from "../support/touch";

/** The pitch at which each oscillator begins. */
let pitches: number[] = [];
let contexts = 0;

window.AudioContext = class extends AudioContext {
  constructor() {
    super();
    contexts++;
  }
};
window.OscillatorNode = class extends OscillatorNode {
  constructor(context, options) {
    super(context, options);
    pitches.push(options.frequency);
  }
};

const EFFECT = (from = "5000") =>
  `let pitch = 9\nmusic.play(music.createSoundExpression(WaveShape.Sine, ${from}, 0, 255, 0, 500, SoundExpressionEffect.None, InterpolationCurve.Linear), music.PlaybackMode.UntilDone)\n`;

const centreOf = (element: Element, across = 0.5, down = 0.5) => {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [left + width * across, top + height * down] as const;
};

const inPopup = (selector: string) => document.querySelector(`.field-popup ${selector}`);
const named = (name: string) =>
  [...document.querySelectorAll(".field-popup :is(button, [role])")].find(
    (each) => (each.ariaLabel ?? each.textContent) === name,
  );

async function click(element: Element, across?: number, down?: number) {
  await page.mouse.click(...centreOf(element, across, down));
  await settled();
}

async function keys(...names: string[]) {
  for (const name of names) await page.keyboard.press(name);
  await settled();
}

const onBlock = (selector: string) => workspace.getCanvas().querySelector(selector);

async function start(program: string | object, device?: string) {
  await open(program, device);
  workspace.scroll(10, 10);
  await settled();
  pitches = [];
}

async function openField(selector: string) {
  await click(onBlock(selector));
}

/** An edit that Blockly reports in no group belongs to the one before. */
const steps = () => [...user.steps].filter(Boolean).length;

before(async () => {
  const styles = Object.assign(document.createElement("link"), { rel: "stylesheet" });
  styles.href = "main.css";
  await new Promise((resolve) => (document.head.appendChild(styles).onload = resolve));
  document.head.appendChild(document.createElement("style")).textContent =
    ".blocklyDropDownDiv { transition: none !important }";
});

describe("the piano", () => {
  it("is silent until a key is pressed, and makes all its presses one step", async () => {
    await start("music.ringTone(262)\n");
    await openField(".piano");
    assert.equal(contexts, 0);
    await click(named("E"), 0.5, 0.9);
    await click(named("F♯5"));
    await keys("ArrowUp", "Enter");
    assert.deepEqual(pitches, [330, 740, 784]);
    assert.deepEqual([source(), steps()], ["music.ringTone(784)\n", 1]);
  });

  it("keeps a note a note, and a frequency can still be typed", async () => {
    await start("music.ringTone(Note.C4)\nmusic.ringTone(262)\n");
    await openField(".note-field");
    await keys("Space");
    assert.include(source(), "Note.C4");
    await keys("ArrowRight", "PageUp", "Enter");
    await click(block("number").getSvgRoot());
    await keys("4", "5", "0", "Enter");
    assert.equal(source(), "music.ringTone(Note.CSharp5)\nmusic.ringTone(450)\n");
  });
});

describe("the melody's grid", () => {
  it("sets and rubs out notes, and plays them at the block's tempo", async () => {
    await start('music.playMelody("C D E ", 120)\n');
    await openField(".melody-field");
    await click(named("A on beat 2"));
    await keys("ArrowLeft", ...Array(5).fill("ArrowDown"), "Space");
    await click(inPopup("[type=number]"), 0.2);
    await keys("ControlOrMeta+A", "9", "0", "Tab");
    assert.deepEqual(pitches, [440, 440, 330]);
    await click(named("Done"));
    assert.deepEqual([source(), steps()], ['music.playMelody("- A E ", 90)\n', 1]);
  });

  it("leaves notes that it can't hold to be typed", async () => {
    await start('music.playMelody("c4:2 d#5", 120)\n');
    await openField(".melody-field");
    assert.deepEqual([inPopup(".melody-grid button"), steps()], [null, 0]);
    await keys("End", ":", "8", "Enter");
    assert.equal(source(), 'music.playMelody("c4:2 d#5:8", 120)\n');
  });
});

describe("the picker of sounds", () => {
  const play = (name: string) =>
    `music.play(music.builtinPlayableSoundEffect(soundExpression.${name}), music.PlaybackMode.UntilDone)\n`;

  it("plays one without picking it, and picks another in one step", async () => {
    await start(play("giggle"));
    await openField(".sound-field");
    await click(named("Listen to yawn"));
    assert.isNotEmpty(pitches);
    assert.equal(source(), play("giggle"));
    await click(named("sad"));
    assert.deepEqual([source(), steps()], [play("sad"), 1]);
    assert.notInclude(JSON.stringify(saved()), "WHICH");
    await keys("Enter", "ArrowUp", "Enter");
    assert.equal(source(), play("happy"));
  });

  it("changes a fresh block's sound, and a loose sound where it lies", async () => {
    await start("");
    fromToolbox("call:music.builtinPlayableSoundEffect").moveBy(20, 20);
    fromToolbox("get:soundExpression.hello").moveBy(40, 200);
    await settled();
    for (const type of ["get:soundExpression.giggle", "get:soundExpression.hello"]) {
      await click(block(type).getSvgRoot());
      await click(named("slide"));
    }
    const [inside, loose] = workspace.getBlocksByType("get:soundExpression.slide", true);
    assert.deepEqual([inside.isShadow(), loose.getRelativeToSurfaceXY().y], [true, 200]);
  });
});

describe("the drawing of a sound effect", () => {
  it("writes what is dragged into the call, as one step, and is drawn anew", async () => {
    await start(EFFECT());
    const drawn = () => onBlock(".sound-picture").getAttribute("d");
    const before = drawn();
    await openField(".sweep-field");
    await click(named("square"));
    await page.mouse.move(...centreOf(named("End volume")));
    await page.mouse.down();
    await page.mouse.move(...centreOf(named("End volume").parentElement, 0.9, -0.1));
    await page.mouse.up();
    named("Start pitch").focus();
    await keys("PageDown", "Escape");
    assert.include(source(), "(WaveShape.Square, 4800, 0, 255, 255, 500,");
    assert.deepEqual([pitches, steps()], [[5000, 5000, 4800], 1]);
    assert.notEqual(drawn(), before);
  });

  it("hides its inputs, and shuts them, until one is asked for or holds a block", async () => {
    const from = () => block("call:music.createSoundExpression").getInput("from");
    await start(EFFECT());
    await settled();
    assert.isFalse(from().isVisible());
    assert.notInclude(
      workspace.connectionDBList[Blockly.INPUT_VALUE].connections,
      from().connection,
    );
    await click(from().getSourceBlock().getField("FOLD").getSvgRoot());
    assert.deepEqual([from().isVisible(), source()], [true, EFFECT()]);
    await start(EFFECT("pitch"));
    assert.isTrue(from().isVisible());
    await openField(".sweep-field");
    await click(named("Jump"));
    assert.include(source(), "(WaveShape.Square, pitch, 900,");
  });
});

describe("the dial", () => {
  it("turns a servo, and stops at its ends", async () => {
    await start("pins.servoWritePin(AnalogPin.P0, 90)\n");
    await openField(".dial");
    await click(named("Dial"), 0.9, 0.98);
    assert.include(source(), "180");
    await keys("ArrowUp", "ArrowDown", "Enter");
    assert.deepEqual([source(), steps()], ["pins.servoWritePin(AnalogPin.P0, 179)\n", 1]);
  });

  it("follows the way that a sprite turns, and is there only for its direction", async () => {
    await start(
      "let s = game.createSprite(2, 2)\ns.turn(Direction.Left, 45)\ns.set(LedSpriteProperty.X, 0)\n",
    );
    await openField(".dial");
    await click(named("Dial"), 0.1, 0.5);
    await keys("Enter");
    assert.include(source(), "Direction.Left, 90");
    const dials = () => workspace.getCanvas().querySelectorAll(".dial").length;
    assert.equal(dials(), 1);
    block("enum:LedSpriteProperty").setFieldValue("Direction", "MEMBER");
    await settled();
    await settled();
    assert.equal(dials(), 2);
  });
});

describe("the switch", () => {
  for (const [device, before, after] of [
    ["microbit", "led.enable(false)\n", "led.enable(true)\n"],
    [
      "microbit",
      "pins.digitalWritePin(DigitalPin.P0, 7)\n",
      "pins.digitalWritePin(DigitalPin.P0, 0)\n",
    ],
    ["sensehat", "sense.setLowLight(true)\n", "sense.setLowLight(false)\n"],
    ["panel", "function loop() {\n    digitalWrite(LED_0, LOW)\n}\n", "HIGH"],
  ]) {
    it(`flips with a click and with a key: ${device}, ${after.trim()}`, async () => {
      await start(before, device);
      const isOn = () => onBlock("[role=switch]").ariaChecked;
      const was = isOn();
      await openField(".switch-field");
      assert.include(source(), after);
      assert.deepEqual([isOn() === was, steps()], [false, 1]);
      Blockly.getFocusManager().focusNode(workspace.getTopBlocks()[0]);
      for (let step = 0; step < 6 && document.activeElement.role !== "switch"; step++) {
        await keys(step === 0 ? "ArrowDown" : "ArrowRight");
      }
      assert.equal(document.activeElement.role, "switch");
      await keys("Enter");
      assert.equal(isOn(), was);
    });
  }

  it("comes back when a block that covered it is taken away", async () => {
    await start("led.enable(false)\n");
    const cover = fromToolbox("not");
    await drop(cover, block("call:led.enable"), "on");
    assert.isNull(onBlock(".switch-field"));
    cover.unplug();
    assert.isNotNull(onBlock(".switch-field"));
  });
});

describe("every control", () => {
  const program = `music.ringTone(330)
music.playMelody("C D", 120)
pins.servoWritePin(AnalogPin.P0, 45)
led.enable(true)
input.onGesture(Gesture.Shake, function () {
})
`;

  it("comes from the declarations, and leaves no trace in the stored blocks", async () => {
    await start(program);
    for (const part of [".piano", ".melody-field", ".dial", ".switch-field", ".drawing-field"]) {
      assert.isNotNull(onBlock(part), part);
    }
    assert.notMatch(JSON.stringify(saved()), /editor|control/);
  });

  it("opens whole on a phone's screen, and beyond a small editor", async () => {
    const host = workspace.getInjectionDiv().parentElement;
    host.style.height = "300px";
    await page.setViewportSize({ width: 360, height: 640 });
    await start(EFFECT() + program);
    for (const field of workspace.getAllBlocks().flatMap((each) => [...each.getFields()])) {
      if (!field.getSvgRoot().querySelector(".piano, .dial, .popup-arrow")) continue;
      field.showEditor();
      const popup = document.querySelector(".field-popup");
      for (const corner of [0.03, 0.97]) {
        const seen = document.elementFromPoint(...centreOf(popup, corner, corner));
        assert.isTrue(popup.contains(seen), popup.className);
      }
      assert.isAtMost(popup.scrollWidth, popup.clientWidth, popup.className);
      workspace.hideChaff();
    }
    host.style.height = "600px";
    await page.setViewportSize({ width: 1366, height: 768 });
  });

  it("takes no value from the tap that opens it over its own field", async () => {
    const tapOn = async (element: Element) => {
      const [x, y] = centreOf(element);
      await tap({ x, y });
      await settled();
    };
    await page.setViewportSize({ width: 900, height: 330 });
    await start("music.startMelody(music.builtInMelody(Melodies.Ode))\n");
    await tapOn(onBlock(".sound-field"));
    const beneath = document.elementFromPoint(...centreOf(onBlock(".sound-field")));
    assert.isNotNull(beneath.closest(".field-popup button"));
    assert.deepEqual([steps(), pitches], [0, []]);
    await tapOn(named("funk"));
    assert.include(source(), "Melodies.Funk");
    await page.setViewportSize({ width: 1366, height: 768 });
  });

  it("shows its value in a picture of the blocks", async () => {
    await start(program);
    const catalogue = catalogueFor(environmentOf({ device: "microbit" }));
    const shapes = (text: string) =>
      [...renderBlocksSvg(blocksFor(text), catalogue).matchAll(/<(?:path|circle) [^>]*>/g)]
        .map(([shape]) => shape)
        .filter((shape) => !/ d=" ?m/.test(shape))
        .join();
    const before = shapes(program);
    for (const [from, to] of [
      ["330", "349"],
      ["C D", "C E"],
      ["45", "46"],
      ["Shake", "FreeFall"],
    ]) {
      assert.notEqual(shapes(program.replace(from, to)), before, to);
    }
  });
});
