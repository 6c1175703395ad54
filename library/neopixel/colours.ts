/** Colours for an LED strip that have a name. */
enum NeoPixelColors {
    //% block="red"
    Red = 0xff0000,
    //% block="orange"
    Orange = 0xffa500,
    //% block="yellow"
    Yellow = 0xffff00,
    //% block="green"
    Green = 0x00ff00,
    //% block="blue"
    Blue = 0x0000ff,
    //% block="indigo"
    Indigo = 0x4b0082,
    //% block="violet"
    Violet = 0x8a2be2,
    //% block="purple"
    Purple = 0xff00ff,
    //% block="white"
    White = 0xffffff,
    //% block="black"
    Black = 0x000000,
}

//% block="LED strips" color="#1b7896" icon="\uf110"
//% groups='["Make a strip", "Show at once", "Change, then show", "Colours", "Grids", "Ask the strip"]'
namespace neopixel {
    /** Ways round the colour wheel. No call needs one. */
    export enum HueInterpolationDirection {
        Clockwise,
        CounterClockwise,
        Shortest,
    }

    /**
     * A colour for a strip, chosen by its name.
     * @example
     * let strip = neopixel.create(DigitalPin.P0, 12, NeoPixelMode.RGB)
     * strip.showColor(neopixel.colors(NeoPixelColors.Orange))
     */
    //% blockId=neopixel_colors block="$color" group="Colours" weight=48
    export function colors(color: NeoPixelColors): number {
        return color
    }

    /**
     * A colour mixed from red, green and blue light, each from 0 to 255.
     * @example
     * let strip = neopixel.create(DigitalPin.P0, 12, NeoPixelMode.RGB)
     * strip.showColor(neopixel.rgb(255, 0, 120))
     */
    //% blockId=neopixel_rgb block="mix red $red green $green blue $blue" group="Colours" weight=46
    //% red.min=0 red.max=255 red.defl=255
    //% green.min=0 green.max=255 green.defl=0
    //% blue.min=0 blue.max=255 blue.defl=120
    export function rgb(red: number, green: number, blue: number): number {
        return (red & 255) * 0x10000 + (green & 255) * 0x100 + (blue & 255)
    }

    /**
     * A colour by its place on the colour wheel, from 0 to 360, and by how strong and how light it is, from 0 to 99.
     * @example
     * let strip = neopixel.create(DigitalPin.P0, 12, NeoPixelMode.RGB)
     * let hue = 0
     * basic.forever(function () {
     *     hue += 3
     *     strip.showColor(neopixel.hsl(hue, 99, 50))
     * })
     */
    //% blockId=neopixelHSL block="colour wheel at $h strength $s lightness $l" group="Colours" weight=44
    //% h.min=0 h.max=360 h.defl=180 s.min=0 s.max=99 s.defl=99 l.min=0 l.max=99 l.defl=50
    export function hsl(h: number, s: number, l: number): number {
        const degrees = Math.round(h) % 360
        const sixth = Math.idiv(degrees, 60)
        if (sixth < 0) return NeoPixelColors.Black
        const strength = Math.clamp(0, 99, Math.round(s))
        const lightness = Math.clamp(0, 99, Math.round(l))
        // Whole numbers in 256ths, so that every board rounds alike.
        const range = Math.idiv(512 * Math.min(lightness, 100 - lightness) * strength, 10000)
        const least = Math.idiv(Math.idiv(512 * lightness, 100) - range, 2)
        const along = Math.idiv(256 * (degrees - 60 * sixth), 60)
        // In each sixth of the wheel one light is full, one is off, and the third rises or falls.
        const levels = [least, least, least]
        levels[((sixth + 1) >> 1) % 3] += range
        levels[(7 - sixth) % 3] += (range * (sixth % 2 ? 256 - along : along)) >> 8
        return rgb(levels[0], levels[1], levels[2])
    }
}
