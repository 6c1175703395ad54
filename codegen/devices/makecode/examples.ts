// The help's examples for the micro:bit and the Calliope mini.
import { words } from "../../../runtime/words";
import { braced, countTo, ifElse, ifThen, picture, repeat } from "../../targets/example-book";
import { withHandler } from "../../targets/example-book";
import type { ExampleBook, Lines, Setting, Written } from "../../targets/example-book";

type Stack = (...body: Lines) => string;

interface Buttons {
  readonly onA: Stack;
  readonly onB: Stack;
}

const on = (call: string, ...body: Lines): string => withHandler(call, "", ...body);
const forever: Stack = (...body) => on("basic.forever(", ...body);
const onShake: Stack = (...body) => on("input.onGesture(Gesture.Shake, ", ...body);
const icon = (name: string): string => `basic.showIcon(IconNames.${name})`;
const number = (value: string): string => `basic.showNumber(${value})`;
const text = (value: string): string => `basic.showString(${value})`;
const pause = (ms: number): string => `basic.pause(${ms})`;
const yesOrNo = (condition: string): string => ifElse(condition, icon("Yes"), icon("No"));
const tone = (note: string, beat: string = "Whole"): string =>
  `music.playTone(Note.${note}, music.beat(BeatFraction.${beat}))`;
const play = (sound: string, mode: string = "UntilDone"): string =>
  `music.play(${sound}, music.PlaybackMode.${mode})`;

const CLEAR = "basic.clearScreen()";
const TUNE = 'music.stringPlayable("C E G C5 G E C - ", 240)';
const SPRITE = "let sprite = game.createSprite(2, 2)";
const ON_NUMBER = withHandler(
  "radio.onReceivedNumber(",
  "receivedNumber",
  number("receivedNumber"),
);

const display = ({ onA, onB }: Buttons): Written => ({
  "basic.showIcon basic.forever": [forever(icon("Heart"), icon("SmallHeart"))],
  "basic.showArrow": [
    onA("basic.showArrow(ArrowNames.West)"),
    onB("basic.showArrow(ArrowNames.East)"),
  ],
  "basic.showLeds picture": [
    `basic.showLeds(${picture("..#..", "#####", "..#..", ".#.#.", "#...#")})`,
  ],
  "basic.showNumber": [number("3"), number("2"), number("1"), icon("Happy")],
  "basic.showString": [onA(text('"Hi!"'))],
  "basic.clearScreen": [onA(icon("Heart")), onB(CLEAR)],
  "basic.pause": [onA(icon("Asleep"), pause(2000), icon("Surprised"))],
  "led.plot led.unplot": [onA("led.plot(2, 2)"), onB("led.unplot(2, 2)")],
  "led.toggle": [forever("led.toggle(randint(0, 4), randint(0, 4))", pause(100))],
  "led.point": [onA(ifElse("led.point(2, 2)", "led.unplot(2, 2)", "led.plot(2, 2)"))],
  "led.plotBarGraph input.lightLevel": [forever("led.plotBarGraph(input.lightLevel(), 255)")],
  "led.plotBrightness": [
    "led.plotBrightness(1, 2, 30)",
    "led.plotBrightness(2, 2, 100)",
    "led.plotBrightness(3, 2, 255)",
  ],
  "led.pointBrightness": [
    "led.plotBrightness(2, 2, 100)",
    onA(number("led.pointBrightness(2, 2)")),
  ],
  "led.setBrightness": [icon("Heart"), onA("led.setBrightness(40)"), onB("led.setBrightness(255)")],
  "led.stopAnimation": [onA(text('"1 2 3 4 5 6 7 8 9"')), onB("led.stopAnimation()")],
  "led.enable": [icon("Heart"), onA("led.enable(false)"), onB("led.enable(true)")],
  "images.iconImage Image.showImage": [
    "let image = images.iconImage(IconNames.Duck)",
    onA("image.showImage(0)"),
    onB("image.showImage(2)"),
  ],
  "images.createBigImage Image.scrollImage": [
    `let image = images.createBigImage(${picture("..#.....#.", ".###...###", "#####...#.", "..#.....#.", "..#.....#.")})`,
    onA("image.scrollImage(1, 200)"),
  ],
  "images.createImage": [
    `let image = images.createImage(${picture("..#..", ".###.", "#####", ".#.#.", ".###.")})`,
    onA("image.showImage(0)"),
  ],
});

const input = ({ onA, onB }: Buttons): Written => ({
  "input.onButtonPressed input.onButtonEvent": [onA(icon("Happy")), onB(icon("Sad"))],
  "input.onGesture randint": [onShake(number("randint(1, 6)"))],
  "input.buttonIsPressed": [
    forever(ifElse("input.buttonIsPressed(Button.A)", "led.plot(2, 2)", "led.unplot(2, 2)")),
  ],
  "input.pinIsPressed": [forever(yesOrNo("input.pinIsPressed(TouchPin.P0)"))],
  "input.logoIsPressed": [forever(yesOrNo("input.logoIsPressed()"))],
  "input.isGesture": [forever(yesOrNo("input.isGesture(Gesture.TiltLeft)"))],
  "input.acceleration": [
    forever(
      ifElse(
        "input.acceleration(Dimension.X) < 0",
        "basic.showArrow(ArrowNames.West)",
        "basic.showArrow(ArrowNames.East)",
      ),
    ),
  ],
  "input.rotation": [forever("led.plotBarGraph(input.rotation(Rotation.Roll), 90)")],
  "input.temperature": [
    forever(ifElse("input.temperature() > 25", icon("TShirt"), icon("Umbrella"))),
  ],
  "input.compassHeading": [forever(number("input.compassHeading()"))],
  "input.soundLevel": [forever("led.plotBarGraph(input.soundLevel(), 255)")],
  "input.onSound": [
    on("input.onSound(DetectedSound.Loud, ", icon("Surprised")),
    on("input.onSound(DetectedSound.Quiet, ", icon("Asleep")),
  ],
  "input.setSoundThreshold": [
    "input.setSoundThreshold(SoundThreshold.Loud, 200)",
    on("input.onSound(DetectedSound.Loud, ", icon("Surprised")),
  ],
  "input.runningTime": [onA(number("Math.round(input.runningTime() / 1000)"))],
  pauseUntil: [
    icon("Asleep"),
    on("pauseUntil(", "return input.buttonIsPressed(Button.A)"),
    icon("Surprised"),
  ],
});

const music = ({ onA, onB }: Buttons): Written => ({
  "music.playTone": [onA(tone("C"), tone("E"), tone("G"))],
  "music.beat": [onA(tone("C", "Quarter"), tone("C", "Half"), tone("C", "Double"))],
  "music.play music.stringPlayable": [onA(play(TUNE))],
  "music.ringTone music.stopAllSounds": [
    onA("music.ringTone(Note.C)"),
    onB("music.stopAllSounds()"),
  ],
  "music.rest": [onA(tone("C"), "music.rest(music.beat(BeatFraction.Double))", tone("G"))],
  "music.setVolume": [
    onA("music.setVolume(40)", tone("C")),
    onB("music.setVolume(255)", tone("C")),
  ],
  "music.setTempo": [
    onA("music.setTempo(60)", tone("C"), tone("G")),
    onB("music.setTempo(300)", tone("C"), tone("G")),
  ],
  "music.changeTempoBy": [onA("music.changeTempoBy(60)", tone("C"), tone("E"), tone("G"))],
  "music.stopMelody": [
    onA(play("music.builtInPlayableMelody(Melodies.Entertainer)", "InBackground")),
    onB("music.stopMelody(MelodyStopOptions.All)"),
  ],
  "music.onEvent": [
    onA(play(TUNE)),
    on("music.onEvent(MusicEvent.MelodyNotePlayed, ", "led.toggle(2, 2)"),
  ],
});

const radio = ({ onA }: Buttons): Written => ({
  "radio.sendNumber radio.onReceivedNumber": [onA("radio.sendNumber(randint(1, 6))"), ON_NUMBER],
  "radio.setGroup": ["radio.setGroup(7)", onA("radio.sendNumber(randint(1, 6))"), ON_NUMBER],
  "radio.sendString radio.onReceivedString": [
    onA('radio.sendString("Hi!")'),
    withHandler("radio.onReceivedString(", "receivedString", text("receivedString")),
  ],
  "radio.sendValue radio.onReceivedValue": [
    onA('radio.sendValue("x", 5)'),
    withHandler("radio.onReceivedValue(", "name, value", text("name"), number("value")),
  ],
  "radio.sendBuffer radio.onReceivedBuffer": [
    onA("radio.sendBuffer(Buffer.fromArray([1, 2, 3]))"),
    withHandler("radio.onReceivedBuffer(", "receivedBuffer", number("receivedBuffer.length")),
  ],
  "radio.receivedPacket": [
    onA("radio.sendNumber(0)"),
    withHandler(
      "radio.onReceivedNumber(",
      "receivedNumber",
      number("radio.receivedPacket(RadioPacketProperty.SignalStrength)"),
    ),
  ],
  "radio.raiseEvent": [
    "radio.setGroup(1)",
    onA("radio.raiseEvent(3000, 1)"),
    on("control.onEvent(3000, 1, ", icon("Yes")),
  ],
});

const game = ({ onA, onB }: Buttons): Written => ({
  "game.addScore game.score": [onA("game.addScore(1)"), onB(number("game.score()"))],
  "game.setScore": [onA("game.setScore(7)", number("game.score()"))],
  "game.setLife game.removeLife game.life": [
    "game.setLife(3)",
    onShake("game.removeLife(1)", number("game.life()")),
  ],
  "game.addLife": [onA("game.addLife(1)", number("game.life()"))],
  "game.startCountdown game.isGameOver": [
    "game.startCountdown(5000)",
    onA(ifThen("!game.isGameOver()", "game.addScore(1)")),
  ],
  "game.gameOver": [onA("game.addScore(1)"), onShake("game.gameOver()")],
  "game.pause game.resume": [SPRITE, onA("game.pause()", icon("Asleep")), onB("game.resume()")],
  "game.createSprite game.LedSprite.move": [SPRITE, onA("sprite.move(-1)"), onB("sprite.move(1)")],
  "game.LedSprite.turn": [
    SPRITE,
    forever("sprite.move(1)", "sprite.turn(Direction.Right, 90)", pause(300)),
  ],
  "game.LedSprite.ifOnEdgeBounce": [
    SPRITE,
    forever("sprite.move(1)", "sprite.ifOnEdgeBounce()", pause(200)),
  ],
  "game.LedSprite.set": [SPRITE, onA("sprite.set(LedSpriteProperty.X, randint(0, 4))")],
  "game.LedSprite.change": [
    SPRITE,
    onA("sprite.change(LedSpriteProperty.Y, -1)"),
    onB("sprite.change(LedSpriteProperty.Y, 1)"),
  ],
  "game.LedSprite.isTouching": [
    "let sprite = game.createSprite(0, 2)",
    "let coin = game.createSprite(3, 2)",
    onA("sprite.move(1)", ifThen("sprite.isTouching(coin)", "game.addScore(1)")),
  ],
  "game.LedSprite.isTouchingEdge": [
    SPRITE,
    onA("sprite.move(1)", ifThen("sprite.isTouchingEdge()", icon("Surprised"))),
  ],
});

const pins = ({ onA, onB }: Buttons): Written => ({
  "pins.digitalReadPin": [forever(number("pins.digitalReadPin(DigitalPin.P1)"))],
  "pins.digitalWritePin": [
    onA("pins.digitalWritePin(DigitalPin.P1, 1)"),
    onB("pins.digitalWritePin(DigitalPin.P1, 0)"),
  ],
  "pins.analogReadPin": [forever("led.plotBarGraph(pins.analogReadPin(AnalogPin.P1), 1023)")],
  "pins.analogWritePin": [
    onA("pins.analogWritePin(AnalogPin.P1, 200)"),
    onB("pins.analogWritePin(AnalogPin.P1, 1023)"),
  ],
  "pins.servoWritePin": [
    onA("pins.servoWritePin(AnalogPin.P1, 45)"),
    onB("pins.servoWritePin(AnalogPin.P1, 180)"),
  ],
  "pins.map": [
    forever(number("Math.round(pins.map(pins.analogReadPin(AnalogPin.P1), 0, 1023, 0, 9))")),
  ],
  "pins.onPulsed pins.pulseDuration": [
    on("pins.onPulsed(DigitalPin.P1, PulseValue.High, ", number("pins.pulseDuration()")),
  ],
  "serial.writeLine": [onA('serial.writeLine("Hi!")')],
  "serial.writeString": [onA('serial.writeString("Hi")'), onB('serial.writeLine("!")')],
  "serial.writeNumber": [onA("serial.writeNumber(randint(1, 6))")],
  "serial.writeValue": [onA('serial.writeValue("x", randint(1, 6))')],
  "serial.readLine": [forever(text("serial.readLine()"))],
  "serial.readUntil": [forever(text("serial.readUntil(serial.delimiters(Delimiters.NewLine))"))],
  "serial.onDataReceived serial.readString serial.delimiters": [
    on(
      "serial.onDataReceived(serial.delimiters(Delimiters.NewLine), ",
      text("serial.readString()"),
    ),
  ],
});

const control = ({ onA }: Buttons): Written => ({
  "control.inBackground": [onA(on("control.inBackground(", play(TUNE)), text('"Hi!"'))],
  "control.reset": [number("3"), number("2"), number("1"), onA("control.reset()")],
  "control.onEvent control.raiseEvent control.eventValue": [
    onA("control.raiseEvent(3000, randint(1, 6))"),
    on("control.onEvent(3000, 0, ", number("control.eventValue()")),
  ],
  "control.waitForEvent": [
    onA("control.raiseEvent(3000, 1)"),
    forever("control.waitForEvent(3000, 1)", "led.toggle(2, 2)"),
  ],
  "loops.everyInterval": [on("loops.everyInterval(500, ", "led.toggle(2, 2)")],
  repeat: [onA(repeat(3, icon("Heart"), icon("SmallHeart")))],
  for_range: [onA(CLEAR, countTo("x", 4, "led.plot(x, 2)", pause(300)))],
  while: [
    forever(braced("while (input.buttonIsPressed(Button.A))", "led.toggle(2, 2)", pause(100))),
  ],
  "logic:&& logic": [
    forever(yesOrNo("input.buttonIsPressed(Button.A) && input.lightLevel() > 50")),
  ],
  "logic:||": [
    forever(yesOrNo("input.buttonIsPressed(Button.A) || input.buttonIsPressed(Button.B)")),
  ],
});

/** Calls that only text has, and that a made-up argument would stop. */
const particular = ({ onA }: Buttons): Written => ({
  SoundExpression: [onA(play('new SoundExpression("giggle")'))],
  "Buffer.fromHex": [onA(text('Buffer.fromHex("4869").toString()'))],
  "radio.lastPacket": [
    onA("radio.sendNumber(7)"),
    withHandler("radio.onReceivedNumber(", "receivedNumber", number("radio.lastPacket.signal")),
  ],
  "radio.readRawPacket": [
    onA("radio.sendNumber(7)"),
    on("radio.onDataReceived(", number("radio.readRawPacket().length")),
  ],
});

const calliopeOnly = ({ onA, onB }: Buttons): Written => ({
  "basic.setLedColor basic.turnRgbLedOff": [
    onA("basic.setLedColor(0x00ff00)"),
    onB("basic.turnRgbLedOff()"),
  ],
  "basic.rgb": [onA("basic.setLedColor(basic.rgb(randint(0, 255), 0, 255))")],
  "basic.color": [onA("basic.setLedColor(basic.color(Colors.Orange))")],
  "motors.motorPower motors.motorCommand": [
    onA("motors.motorPower(100)"),
    onB("motors.motorCommand(MotorCommand.Break)"),
  ],
});

const settings = ({ onB }: Buttons): Setting[] => [
  {
    names: /^radio\.(?!on[A-Z]|RadioPacket|PACKET)/,
    stacks: [ON_NUMBER],
    then: ["radio.sendNumber(7)"],
  },
  { names: /^radio\.on/, stacks: [onB("radio.sendNumber(7)")] },
  { names: /^music\.set|^pins\.setAudio/, then: [tone("C")] },
  { names: /^serial\.(set|redirectToUSB)/, then: ['serial.writeLine("Hi!")'] },
  { names: /^led\.(?!plot)/, stacks: [icon("Heart")] },
  { names: /^Image\.(set|clear)/, then: ["image.showImage(0)"] },
];

function book(device: string, buttons: Buttons, own: Written = {}): ExampleBook {
  const parts = [display, input, music, radio, game, pins, control, particular].map((part) =>
    part(buttons),
  );
  return {
    device,
    stage: {
      onStart: (...body) => body.join("\n"),
      onPress: buttons.onA,
      forever,
      showNumber: number,
      showText: text,
      yes: icon("Yes"),
      no: icon("No"),
      isHeld: "input.buttonIsPressed(Button.A)",
    },
    written: Object.assign({}, ...parts, own) as Written,
    objects: {
      Buffer: 'Buffer.fromUTF8("Hello!")',
      "music.Playable": TUNE,
      AnalogInPin: "pins.P1",
      AnalogOutPin: "pins.P1",
      PwmOnlyPin: "pins.P1",
    },
    settings: settings(buttons),
    talks: /\bradio\./,
    prompts: [
      [/radio\.(send|raise)/, words("Press a button on one board, and watch the other.")],
      [/buttonIsPressed[^]*lightLevel/, words("Hold button A down, and move the slider.")],
      [/buttonIsPressed[^]*Button\.B/, words("Hold button A or button B down.")],
      [/buttonIsPressed/, words("Hold button A down.")],
      [/Button\.A\b[^]*Button\.B\b/, words("Press button A, then button B.")],
      [/Button\.A\b[^]*Gesture\.Shake/, words("Press button A, then Shake.")],
      [/Button\.A\b/, words("Press button A.")],
      [/Button\.B\b/, words("Press button B.")],
      [/input\.(onGesture|onShake)/, words("Press the button under the board.")],
      [/input\.(acceleration|rotation|isGesture)/, words("Drag the board to tilt it.")],
      [/TouchPin|input\.(onLogoEvent|logoIs)/, words("Touch the ring on the board.")],
      [/serial\.(read|onData)/, words("Type a line under the board, and press Enter.")],
      [/input\.|ReadPin|onPulsed/, words("Move the slider.")],
    ],
  };
}

const buttonsOf = (call: (button: string) => string): Buttons => ({
  onA: (...body) => on(call("Button.A"), ...body),
  onB: (...body) => on(call("Button.B"), ...body),
});

const calliopeButtons = buttonsOf((button) => `input.onButtonEvent(${button}, ButtonEvent.Click, `);

export const microbitBook: ExampleBook = book(
  "microbit",
  buttonsOf((button) => `input.onButtonPressed(${button}, `),
);
export const calliopeBook: ExampleBook = book(
  "calliope",
  calliopeButtons,
  calliopeOnly(calliopeButtons),
);
