import type { MakeCodeEditor } from "../../targets/editor";
import {
  gestureRewrite,
  grovePinRewrite,
  oldCallRewrite,
  pinEventRewrite,
} from "./calliope-rewrites";

const OWN_NAMES = `ButtonEvent ButtonEvents Colors Motor MotorCommand basic.color basic.rgb
basic.setLedColor basic.setLedColorDal basic.setLedColors basic.setLedColorsCodal basic.showCompass
basic.turnRgbLedOff compassImages compassImagesDownside compassImagesLeft compassImagesRight
control.isCodal input.assumeCalibrationCompass input.buttonEventClick input.buttonEventDown
input.buttonEventValue input.clearCalibrationCompass input.isCalibratedCompass input.onButtonEvent
input.onPinTouchEvent motors.dualMotorPower motors.dualMotorPowerDal motors.motorCommand
motors.motorCommandDal motors.motorPower motors.motorPowerDal music.speakerPlayTone pins.C4 pins.C5
pins.C6 pins.C7 pins.C8 pins.C9 pins.C10 pins.C11 pins.C12 pins.C13 pins.C14 pins.C15 pins.C16
pins.C17 pins.C18`;

export const calliopeEditor: MakeCodeEditor = {
  device: "calliope",
  targets: ["calliopemini", "calliope"],
  versions: { target: "8.1.11", pxt: "12.2.8" },
  packages: ["core", "funk"],
  otherPackages: ["core-mini-dal", "core-mini-codal"],
  ownNames: OWN_NAMES.split(/\s+/),
  boards: {
    // They hold the motors' calls, among others.
    packages: { "mini-1": "v1", "mini-2": "v2", "mini-3": "v3" },
    // A program for the mini 1 runs on a mini 2 as well.
    preferred: ["mini-3", "mini-1"],
    early: { before: "6.0.0", board: "mini-1" },
  },
  // This editor began its count anew.
  fractionsSince: "2.1.0",
  oldMeanings: [
    ["6.0.0", pinEventRewrite],
    ["6.0.23", grovePinRewrite],
    ["8.0.0", gestureRewrite],
  ],
  oldCalls: oldCallRewrite,
};
