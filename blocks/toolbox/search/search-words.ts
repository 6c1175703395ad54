// What a child may type for a block that says something else. Commas part the phrases, and a
// translation may have as many as it likes.
import { wordsAs, type Words } from "../../../runtime/words";
import type { Maker } from "../../catalogue/toolbox";

/** Blocks are named as in a drawer's groups, and an operator's as `arithmetic+`. */
export const searchWords: readonly (readonly [blocks: string, phrases: Words])[] = [
  ["basic.pause sense.pause delay", wordsAs("search", "wait, pause, sleep, delay, wait seconds")],
  [
    "basic.forever sense.forever entry:loop",
    wordsAs("search", "forever, always, repeat forever, loop, again and again"),
  ],
  ["on_start entry:setup", wordsAs("search", "start, at the beginning, when started, set up")],
  [
    "input.runningTime sense.runningTime millis control.millis",
    wordsAs("search", "timer, time, clock, stopwatch, seconds"),
  ],
  ["loops.everyInterval", wordsAs("search", "timer, every second, interval, tick")],
  [
    "game.startCountdown Timer Timer.set Timer.isExpired",
    wordsAs("search", "timer, countdown, time limit, alarm"),
  ],
  ["Timer.set Timer.isExpired", wordsAs("search", "wait, pause, delay")],
  [
    "radio.sendNumber radio.sendString radio.sendValue players.sendTo players.sendToAll setValueSentOnAllFaces setValueSentOnFace sendDatagramOnFace cloud.publish",
    wordsAs("search", "message, send, send a message, broadcast, tell, talk, chat"),
  ],
  [
    "radio.onReceivedNumber radio.onReceivedString radio.onReceivedValue players.onMessage onValueChanged getLastValueReceivedOnFace getDatagramOnFace cloud.onCommand",
    wordsAs(
      "search",
      "message, receive, on radio received, when I receive a message, listen, hear",
    ),
  ],
  [
    "players.myNumber players.count players.onJoined",
    wordsAs("search", "player, multiplayer, friend, who am I"),
  ],
  ["players.next", wordsAs("search", "turn, take turns, pass on")],
  ["radio.setGroup", wordsAs("search", "channel, team, connect")],
  ["radio.receivedPacket", wordsAs("search", "signal strength, distance, who sent it")],
  [
    "basic.showString sense.showText",
    wordsAs("search", "say, write, word, letter, name, scroll, show string, print"),
  ],
  ["basic.showNumber", wordsAs("search", "digit, count, display a number")],
  ["basic.showIcon", wordsAs("search", "picture, image, smiley, emoji, face, symbol")],
  [
    "basic.showLeds sense.showPixels",
    wordsAs("search", "draw, picture, image, paint, pattern, animation"),
  ],
  ["basic.clearScreen sense.clear", wordsAs("search", "clear screen, erase, wipe, blank, all off")],
  ["led.plot sense.setPixel setLed", wordsAs("search", "plot, dot, pixel, light on, lamp")],
  ["led.unplot", wordsAs("search", "unplot, dot, pixel, light off")],
  ["led.toggle", wordsAs("search", "toggle, blink, flash")],
  ["led.plotBarGraph", wordsAs("search", "chart, meter, plot bar graph")],
  [
    "setColor setColorOnFace basic.setLedColor sense.fill",
    wordsAs("search", "colour, color, light, glow"),
  ],
  [
    "input.onButtonPressed input.onButtonEvent onClicked onButtonPressed sense.onJoystick",
    wordsAs("search", "button, on button pressed, click, push, key, tap"),
  ],
  [
    "input.buttonIsPressed buttonDown buttonHeld sense.joystickIsPressed",
    wordsAs("search", "button, button is pressed, hold, key down"),
  ],
  [
    "input.onGesture sense.onMotion",
    wordsAs("search", "shake, tilt, move, gesture, drop, turn over"),
  ],
  [
    "input.acceleration sense.acceleration",
    wordsAs("search", "accelerometer, speed, force, steps"),
  ],
  ["input.rotation sense.roll sense.pitch", wordsAs("search", "tilt, angle, lean, pitch, roll")],
  ["input.lightLevel", wordsAs("search", "dark, bright, sun, night")],
  ["input.temperature sense.temperature", wordsAs("search", "hot, cold, warm, heat, thermometer")],
  ["input.compassHeading sense.yaw", wordsAs("search", "north, direction, compass heading")],
  [
    "input.onSound input.soundLevel",
    wordsAs("search", "microphone, clap, noise, loud, quiet, blow"),
  ],
  ["input.onLogoEvent input.onPinPressed", wordsAs("search", "touch, on pressed")],
  [
    "music.stringPlayable music.builtInPlayableMelody",
    wordsAs("search", "music, song, tune, play melody"),
  ],
  ["music.playTone music.tonePlayable", wordsAs("search", "beep, sound, note, piano, buzzer")],
  [
    "music.builtinPlayableSoundEffect music.createSoundExpression",
    wordsAs("search", "sound, play sound, noise, laugh, laser, make a sound"),
  ],
  ["music.createSoundExpression", wordsAs("search", "frequency, wave, siren, my own sound")],
  ["music.stopAllSounds", wordsAs("search", "mute, silence, stop the music")],
  ["music.setVolume", wordsAs("search", "louder, quieter")],
  ["music.setTempo music.changeTempoBy music.tempo", wordsAs("search", "bpm, faster, slower")],
  ["randint random", wordsAs("search", "random, random number, dice, chance, luck")],
  ["Math.randomBoolean", wordsAs("search", "coin, heads or tails")],
  ["repeat", wordsAs("search", "repeat, loop, again")],
  ["while", wordsAs("search", "loop, repeat while, as long as, while do")],
  ["for_range", wordsAs("search", "loop, count, for loop")],
  ["for_each", wordsAs("search", "loop, for element, go through a list")],
  ["break", wordsAs("search", "stop, exit, leave the loop")],
  ["continue", wordsAs("search", "continue, skip")],
  ["comment", wordsAs("search", "comment, remark")],
  ["if", wordsAs("search", "if, condition, check, decide, otherwise")],
  ["switch", wordsAs("search", "switch, case, state")],
  ["compare==", wordsAs("search", "equals, equal to, same, compare")],
  ["compare<", wordsAs("search", "less than, smaller than, fewer, below")],
  ["compare>", wordsAs("search", "greater than, bigger than, more than, above")],
  ["not", wordsAs("search", "opposite")],
  ["boolean", wordsAs("search", "true, false, yes, no")],
  ["number", wordsAs("search", "number")],
  ["arithmetic+", wordsAs("search", "plus, add, sum")],
  ["arithmetic-", wordsAs("search", "minus, subtract, take away")],
  ["arithmetic*", wordsAs("search", "times, multiply, double")],
  ["arithmetic/ Math.idiv", wordsAs("search", "divide, divided by, half")],
  ["arithmetic%", wordsAs("search", "remainder of, modulo, even, odd, remainder of ÷")],
  ["Math.min", wordsAs("search", "minimum, min of, lowest")],
  ["Math.max", wordsAs("search", "maximum, max of, highest")],
  ["Math.constrain constrain", wordsAs("search", "constrain, limit, clamp")],
  ["Math.map map", wordsAs("search", "scale, map from low high to low high")],
  ["text", wordsAs("search", "text, string, word")],
  ["text_join", wordsAs("search", "combine, glue, put together")],
  ["console.log Serial.println serial.writeLine", wordsAs("search", "print, log, debug, console")],
  ["list", wordsAs("search", "list, array")],
  ["variable_set", wordsAs("search", "set variable, store, remember")],
  ["variable_change", wordsAs("search", "change variable, count, add one, increase, decrease")],
  ["game.addScore game.setScore game.score", wordsAs("search", "score, points")],
  ["game.gameOver", wordsAs("search", "lose, the end")],
  ["game.createSprite", wordsAs("search", "sprite, character, player, enemy, ball")],
  ["game.LedSprite.isTouching", wordsAs("search", "hit, collide, crash, catch")],
  ["control.reset", wordsAs("search", "restart, start again")],
  ["pins.servoWritePin motors.motorPower", wordsAs("search", "motor, servo, robot, wheel")],
  [
    "onNeighbourArrived hasNeighbourOnFace",
    wordsAs("search", "neighbor, next to, touch, connected"),
  ],
];

/** For the buttons that make names. */
export const makerWords: Readonly<Record<Maker, Words>> = {
  variable: wordsAs(
    "search",
    "variable, new variable, set, change, counter, remember, make a variable",
  ),
  function: wordsAs("search", "function, my block, new block, call, define, make a function"),
  choices: wordsAs("search", "enum, state, choices, mode"),
};
