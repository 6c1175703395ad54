import type { Category } from "../../../api/declaration";
import { group } from "../../../api/declare";
import { palette } from "../../../api/palette";
import { words } from "../../../words";

export const basic: Category = {
  id: "board-basic",
  name: words("Basic"),
  colour: palette.sky,
  groups: [
    group(
      words("Show"),
      `basic.showNumber basic.showIcon basic.showLeds basic.showString basic.clearScreen
      basic.showArrow basic.showCompass`,
    ),
    group(words("Repeat and wait"), "basic.forever basic.pause"),
    group(
      words("Coloured light"),
      "basic.setLedColor basic.turnRgbLedOff basic.setLedColors basic.rgb basic.color",
    ),
  ],
};

export const input: Category = {
  id: "board-input",
  name: words("Input"),
  colour: palette.violet,
  groups: [
    group(words("Buttons"), "input.onButtonPressed input.onButtonEvent input.buttonIsPressed"),
    group(
      words("Movement"),
      `input.onGesture input.isGesture input.acceleration input.rotation
      input.setAccelerometerRange`,
    ),
    group(
      words("Sensors"),
      `input.lightLevel input.temperature input.compassHeading input.magneticForce
      input.calibrateCompass`,
    ),
    group(
      words("Touch"),
      `input.onPinPressed input.onPinTouchEvent input.onPinReleased input.pinIsPressed
      input.onLogoEvent input.logoIsPressed`,
    ),
    group(words("Microphone"), "input.onSound input.soundLevel input.setSoundThreshold"),
    group(words("Time"), "input.runningTime input.runningTimeMicros"),
  ],
};

export const music: Category = {
  id: "board-music",
  name: words("Music"),
  colour: palette.pink,
  groups: [
    group(
      words("Melodies"),
      "music.stringPlayable music.builtInPlayableMelody music.playMelody music.play",
    ),
    group(
      words("Tones"),
      `music.playTone music.tonePlayable music.ringTone music.rest music.noteFrequency
      music.beat`,
    ),
    group(words("Sound effects"), "music.builtinPlayableSoundEffect music.createSoundExpression"),
    group(words("Volume"), "music.setVolume music.volume music.setBuiltInSpeakerEnabled"),
    group(words("Tempo"), "music.setTempo music.changeTempoBy music.tempo"),
    group(
      words("While it plays"),
      "music.stopAllSounds music.stopMelody music.isSoundPlaying music.onEvent",
    ),
  ],
};

export const led: Category = {
  id: "board-led",
  name: words("LEDs"),
  colour: palette.indigo,
  groups: [
    group(
      words("One LED"),
      "led.plot led.unplot led.toggle led.point led.plotBrightness led.pointBrightness",
    ),
    group(
      words("The whole display"),
      `led.plotBarGraph led.setBrightness led.brightness led.stopAnimation led.enable
      led.setDisplayMode`,
    ),
  ],
};

export const motors: Category = {
  id: "board-motors",
  name: words("Motors"),
  colour: palette.brown,
  groups: [group(words("Drive"), "motors.motorPower motors.dualMotorPower motors.motorCommand")],
};

export const radio: Category = {
  id: "board-radio",
  name: words("Radio"),
  colour: palette.crimson,
  groups: [
    group(words("Tune in"), "radio.setGroup radio.setTransmitPower radio.setFrequencyBand"),
    group(
      words("Send"),
      `radio.sendNumber radio.sendString radio.sendValue radio.setTransmitSerialNumber
      radio.raiseEvent`,
    ),
    group(
      words("Receive"),
      "radio.onReceivedNumber radio.onReceivedString radio.onReceivedValue radio.receivedPacket",
    ),
  ],
};

export const game: Category = {
  id: "board-game",
  name: words("Game"),
  colour: palette.lagoon,
  advanced: true,
  groups: [
    group(
      words("Score and lives"),
      `game.addScore game.setScore game.score game.setLife game.removeLife game.addLife
      game.life`,
    ),
    group(
      words("Start and end"),
      `game.gameOver game.startCountdown game.isGameOver game.isRunning game.isPaused
      game.pause game.resume`,
    ),
    group(
      words("Sprites"),
      `game.createSprite game.LedSprite.move game.LedSprite.turn game.LedSprite.ifOnEdgeBounce
      game.LedSprite.set game.LedSprite.change game.LedSprite.get game.LedSprite.isTouching
      game.LedSprite.isTouchingEdge game.LedSprite.delete game.LedSprite.isDeleted`,
    ),
  ],
};

export const images: Category = {
  id: "board-images",
  name: words("Images"),
  colour: palette.red,
  advanced: true,
  groups: [
    group(
      words("Make an image"),
      "images.createImage images.createBigImage images.iconImage images.arrowImage",
    ),
    group(words("Show"), "Image.showImage Image.scrollImage"),
  ],
};

export const pins: Category = {
  id: "board-pins",
  name: words("Pins"),
  colour: palette.navy,
  advanced: true,
  groups: [
    group(
      words("On and off"),
      "pins.digitalWritePin pins.digitalReadPin pins.setPull pins.setEvents pins.touchSetMode",
    ),
    group(words("Analog"), "pins.analogReadPin pins.analogWritePin pins.map pins.analogSetPeriod"),
    group(words("Servos"), "pins.servoWritePin pins.servoSetPulse"),
    group(words("Pulses"), "pins.onPulsed pins.pulseDuration pins.pulseIn"),
    group(words("Tones"), "pins.setAudioPin pins.setAudioPinEnabled pins.analogPitch"),
    group(
      words("Other chips"),
      `pins.i2cReadNumber pins.i2cWriteNumber pins.spiWrite pins.spiFrequency pins.spiFormat
      pins.spiPins pins.setMatrixWidth`,
    ),
  ],
};

export const serial: Category = {
  id: "board-serial",
  name: words("Serial"),
  colour: palette.moss,
  advanced: true,
  groups: [
    group(
      words("Send"),
      `serial.writeLine serial.writeValue serial.writeNumber serial.writeString
      serial.writeNumbers serial.writeBuffer`,
    ),
    group(
      words("Receive"),
      `serial.onDataReceived serial.readLine serial.readUntil serial.readString
      serial.readBuffer`,
    ),
    group(
      words("Settings"),
      `serial.redirect serial.redirectToUSB serial.setBaudRate serial.setRxBufferSize
      serial.setTxBufferSize serial.setWriteLinePadding`,
    ),
  ],
};

export const control: Category = {
  id: "board-control",
  name: words("Control"),
  colour: palette.slate,
  advanced: true,
  groups: [
    group(
      words("This board"),
      "control.inBackground control.reset control.deviceName control.deviceSerialNumber",
    ),
    group(words("Time"), "control.millis control.waitMicros"),
    group(
      words("Events"),
      `control.onEvent control.raiseEvent control.waitForEvent control.eventValue
      control.eventTimestamp`,
    ),
  ],
};
