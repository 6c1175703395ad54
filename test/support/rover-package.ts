// An extension that has most of MakeCode's annotations, some of them as carelessly written.
import { readExtensions } from "../../codegen/packages/read-extensions";

const ROVER = String.raw`
enum Side {
    //% block="old" blockHidden=true
    Old,
    //% block="left"
    Left,
    //% block="right"
    Right,
}
enum Key { A, B, C, D, E, F, G, H, 红 }

//% block="Rover" color=190 icon="\uf1b9" weight=90 groups='["Drive", "Sense"]'
//% subcategories='["Lamps", "Arm"]'
namespace rover {
    //% fixedInstances
    export class Joint {
        //% block="bend %joint|to %degrees=protractorPicker" degrees.defl=90 subcategory=Arm
        bend(degrees: number) {}
    }
    export class Elbow extends Joint {}
    //% block="shoulder" fixedInstance
    export const shoulder = new Joint()
    //% block="elbow" fixedInstance
    export const elbow = new Elbow()

    export class Crate {
        //% blockCombine block="mass" subcategory=Arm
        get mass(): number { return 1 }
        //% blockCombine block="width" subcategory=Arm
        width = 0
        //% blockCombine block="height" subcategory=Arm
        height = 0
        constructor() {}
        //% block="half of %crate" blockSetVariable=half subcategory=Arm
        half(): Crate { return this }
    }
    //% block="new crate" blockSetVariable=crate subcategory=Arm
    export function crate() { return new Crate() }

    //% block="far" group=Sense weight=99
    export function far() { return 3 }

    /**
     * Turns one wheel.
     * @param side which wheel
     * @param speed how fast, eg: 40
     * @param ms how long, eg: 500
     */
    //% block="turn %a|at %b=speedPicker \\%||for %c=timePicker ms|and brake %d"
    //% group=Drive expandableArgumentMode=toggle brake.shadow=toggleYesNo
    export function turn(side: Side, speed: number, ms?: number, brake?: boolean) {}

    //% block="paint $rgb on $side" rgb.shadow=colorNumberPicker side.defl=Right subcategory=Lamps
    export function paint(side: Side, rgb: number) {}

    //% blockId=rover_mix block="mix %r %g" g.defl=7 subcategory=Lamps
    export function mix(r: number, g: number) { return r + g }

    //% block="glow %c=rover_mix|%d=rover_key" d.defl=Key.红 subcategory=Lamps color=purple
    export function glow(c: number, d: number) {}

    //% blockId=rover_key block="%key" shim=TD_ID blockHidden=1
    //% key.fieldEditor=gridpicker key.fieldOptions.columns=3
    export function _key(key: Key): number { return key }

    //% blockId=rover_word block="$word" shim=ENUM_GET blockHidden=1
    //% enumName=Word enumInitialMembers="message1" enumIsHash=1
    export function _word(word: number) { return word }

    //% block="shout $word" word.shadow=rover_word
    export function shout(word: number) { console.log(word) }

    //% block="when $side bumps at $force" draggableParameters=reporter group=Sense
    export function onBump(side: Side, handler: (force: number) => void) {}

    //% block="wait until" handlerStatement advanced=true
    export function until(test: () => boolean) {}

    //% block
    export function initWheels(size: number, hasChains: boolean) {}

    //% block="retire" deprecated=true
    export function retire() {}

    //% block="beam $text" blockNamespace=radio group=Rovers text.defl="hi there"
    export function beam(text: string) {}
}
`;

const GERMAN = {
  "{id:category}Rover": "Wagen",
  "{id:group}Drive": "Fahren",
  "{id:subcategory}Lamps": "Lampen",
  "Side.Left|block": "links",
  "rover.shoulder|block": "Schulter",
  "rover.turn|block": "mit %b \\%|Rad %a drehen||für %c ms|bremsen %d",
  "rover.paint|block": "male $rgb",
  "rover.mix|block": "mische %rot und %gruen",
};

export const ROVER_FILES = {
  "rover.ts": ROVER,
  "_locales/de/rover-strings.json": JSON.stringify(GERMAN),
  "_locales/de/rover-jsdoc-strings.json": JSON.stringify({
    "rover.turn": "Dreht ein Rad.",
    "rover.turn|param|speed": "wie schnell",
  }),
  "_locales/fr/rover-strings.json": "",
};

export const extensionsWith = (files: Record<string, string>) =>
  readExtensions({ device: "microbit", uses: ["toy"], packages: { toy: { files } } });
