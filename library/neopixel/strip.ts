/** The kinds of LED strip, which differ in the bytes that each LED takes. */
enum NeoPixelMode {
    //% block="usual (GRB)"
    RGB = 1,
    //% block="with white (GRBW)"
    RGBW = 2,
    //% block="red first (RGB)"
    RGB_RGB = 3,
}

namespace neopixel {
    const FIRST_BRIGHTNESS = 128
    const DIM_YELLOW = 0x666600

    /** A row of LEDs that can each have any colour, or a part of such a row. */
    export class Strip {
        /** The bytes that go to the strip. All parts of a strip share them. */
        buf: Buffer
        /** The pin that the strip is joined to. */
        pin: DigitalPin
        /** How bright the colours that are set from now on are, from 0 to 255. */
        brightness: number
        /** How many LEDs of the whole strip come before this part. */
        start: number
        // Other extensions read these three, so they keep the names that they have in MakeCode.
        _length: number
        _mode: NeoPixelMode
        _matrixWidth: number

        /**
         * Lights every LED of the strip in one colour.
         * @example
         * let strip = neopixel.create(DigitalPin.P0, 12, NeoPixelMode.RGB)
         * basic.forever(function () {
         *     strip.showColor(neopixel.colors(NeoPixelColors.Red))
         *     basic.pause(500)
         *     strip.showColor(neopixel.colors(NeoPixelColors.Blue))
         *     basic.pause(500)
         * })
         */
        //% blockId=neopixel_set_strip_color block="light $this in $rgb" group="Show at once" weight=90
        //% this.defl=strip rgb.shadow=neopixel_colors
        showColor(rgb: number): void {
            for (let led = 0; led < this._length; led++) this.paint(led, rgb)
            this.show()
        }

        /**
         * Spreads the colours between two places on the colour wheel along the strip.
         * @example
         * let strip = neopixel.create(DigitalPin.P0, 12, NeoPixelMode.RGB)
         * strip.showRainbow(1, 360)
         */
        //% blockId=neopixel_set_strip_rainbow block="light $this as a rainbow from $startHue to $endHue"
        //% group="Show at once" weight=88 this.defl=strip
        //% startHue.min=0 startHue.max=360 startHue.defl=1 endHue.min=0 endHue.max=360 endHue.defl=360
        showRainbow(startHue: number = 1, endHue: number = 360): void {
            const count = this._length
            if (count <= 0) return
            const first = startHue | 0
            const last = endHue | 0
            const hundredthsEach = Math.idiv(100 * ((last - first + 360) % 360), count)
            for (let led = 0; led < count; led++) {
                let hue = 360 + Math.idiv(100 * first + led * hundredthsEach, 100)
                if (count == 1) hue = first + hundredthsEach
                else if (led == 0) hue = first
                else if (led >= count - 1) hue = last
                this.paint(led, hsl(hue, 99, 50))
            }
            this.show()
        }

        /**
         * Lights more of the strip the nearer a value is to the most, from blue to red.
         * @example
         * let strip = neopixel.create(DigitalPin.P0, 12, NeoPixelMode.RGB)
         * basic.forever(function () {
         *     strip.showBarGraph(input.lightLevel(), 255)
         * })
         */
        //% blockId=neopixel_show_bar_graph block="light $this as a bar for $value out of $high"
        //% group="Show at once" weight=86 this.defl=strip value.defl=128 high.defl=255
        showBarGraph(value: number, high: number): void {
            const reach = high <= 0 ? 0 : Math.idiv(Math.abs(value) * this._length, high)
            if (high <= 0) this.clear()
            for (let led = 0; led < this._length; led++) {
                const red = Math.idiv(255 * led, this._length - 1)
                this.paint(led, led <= reach ? rgb(red, 0, 255 - red) : NeoPixelColors.Black)
            }
            if (reach == 0) this.setPixelColor(0, high <= 0 ? NeoPixelColors.Yellow : DIM_YELLOW)
            this.show()
        }

        /**
         * Gives one LED a colour, which you see after the next “show”. The first LED is number 0.
         * @example
         * let strip = neopixel.create(DigitalPin.P0, 12, NeoPixelMode.RGB)
         * strip.setPixelColor(0, neopixel.colors(NeoPixelColors.Red))
         * strip.setPixelColor(5, neopixel.colors(NeoPixelColors.Green))
         * strip.show()
         */
        //% blockId=neopixel_set_pixel_color block="set LED $pixeloffset of $this to $rgb"
        //% group="Change, then show" weight=80 this.defl=strip rgb.shadow=neopixel_colors
        setPixelColor(pixeloffset: number, rgb: number): void {
            if (this.has(pixeloffset | 0)) this.paint(pixeloffset | 0, rgb)
        }

        /**
         * Sends your changes to the strip, so that you can see them.
         * @example
         * let strip = neopixel.create(DigitalPin.P0, 12, NeoPixelMode.RGB)
         * for (let index = 0; index <= 11; index++) {
         *     strip.setPixelColor(index, neopixel.colors(NeoPixelColors.Green))
         *     strip.show()
         *     basic.pause(200)
         * }
         */
        //% blockId=neopixel_show block="show $this" group="Change, then show" weight=78 this.defl=strip
        show(): void {
            ws2812b.sendBuffer(this.buf, this.pin)
        }

        /**
         * Moves the colours along the strip, and those that drop off its end come back at its start. You see it after the next “show”.
         * @example
         * let strip = neopixel.create(DigitalPin.P0, 12, NeoPixelMode.RGB)
         * strip.showRainbow(1, 360)
         * basic.forever(function () {
         *     strip.rotate(1)
         *     strip.show()
         *     basic.pause(100)
         * })
         */
        //% blockId=neopixel_rotate block="move colours of $this round by $offset"
        //% group="Change, then show" weight=76 this.defl=strip offset.defl=1
        rotate(offset: number = 1): void {
            this.buf.rotate(-this.bytes(offset | 0), this.bytes(this.start), this.bytes(this._length))
        }

        /**
         * Moves the colours along the strip, and leaves dark LEDs behind them. You see it after the next “show”.
         * @example
         * let strip = neopixel.create(DigitalPin.P0, 12, NeoPixelMode.RGB)
         * strip.showRainbow(1, 360)
         * basic.forever(function () {
         *     basic.pause(300)
         *     strip.shift(1)
         *     strip.show()
         * })
         */
        //% blockId=neopixel_shift block="push colours of $this along by $offset"
        //% group="Change, then show" weight=74 this.defl=strip offset.defl=1
        shift(offset: number = 1): void {
            this.buf.shift(-this.bytes(offset | 0), this.bytes(this.start), this.bytes(this._length))
        }

        /**
         * Makes every LED of the strip dark, which you see after the next “show”.
         * @example
         * let strip = neopixel.create(DigitalPin.P0, 12, NeoPixelMode.RGB)
         * strip.showRainbow(1, 360)
         * input.onButtonPressed(Button.A, function () {
         *     strip.clear()
         *     strip.show()
         * })
         */
        //% blockId=neopixel_clear block="clear $this" group="Change, then show" weight=72 this.defl=strip
        clear(): void {
            this.buf.fill(0, this.bytes(this.start), this.bytes(this._length))
        }

        /**
         * Dims the colours towards both ends of the strip, which you see after the next “show”.
         * @example
         * let strip = neopixel.create(DigitalPin.P0, 12, NeoPixelMode.RGB)
         * strip.showColor(neopixel.colors(NeoPixelColors.Purple))
         * strip.easeBrightness()
         * strip.show()
         */
        //% blockId=neopixel_each_brightness block="fade both ends of $this"
        //% group="Change, then show" weight=70 this.defl=strip advanced=true
        easeBrightness(): void {
            const middle = Math.idiv(this._length, 2)
            for (let led = 0; led < this._length; led++) {
                const fromEnd = led <= middle ? led : this._length - 1 - led
                const kept = Math.idiv(255 * fromEnd * fromEnd, middle * middle)
                const at = this.bytes(this.start + led)
                for (let i = at; i < at + this.bytes(1); i++) this.buf[i] = (this.buf[i] * kept) >> 8
            }
        }

        /**
         * Sets the white light of one LED, from 0 to 255, on a strip that has white. You see it after the next “show”.
         * @example
         * let strip = neopixel.create(DigitalPin.P0, 12, NeoPixelMode.RGBW)
         * strip.setPixelWhiteLED(3, 255)
         * strip.show()
         */
        //% blockId=neopixel_set_pixel_white block="set white of LED $pixeloffset of $this to $white"
        //% group="Change, then show" weight=68 this.defl=strip advanced=true
        //% white.min=0 white.max=255 white.defl=255
        setPixelWhiteLED(pixeloffset: number, white: number): void {
            const led = pixeloffset | 0
            if (this._mode != NeoPixelMode.RGBW || !this.has(led)) return
            this.buf[this.bytes(this.start + led) + 3] = this.dimmed(white | 0)
        }

        /**
         * Sets how bright the colours that you give the strip from now on are, from 0 to 255. At first it is 128.
         * @example
         * let strip = neopixel.create(DigitalPin.P0, 12, NeoPixelMode.RGB)
         * strip.setBrightness(255)
         * strip.showRainbow(1, 360)
         */
        //% blockId=neopixel_set_brightness block="set brightness of $this to $brightness"
        //% group="Make a strip" weight=96 this.defl=strip
        //% brightness.min=0 brightness.max=255 brightness.defl=255
        setBrightness(brightness: number): void {
            this.brightness = brightness & 255
        }

        /**
         * Some LEDs of a strip, which you can then use as a strip of their own.
         * @example
         * let strip = neopixel.create(DigitalPin.P0, 12, NeoPixelMode.RGB)
         * let range = strip.range(4, 4)
         * strip.showColor(neopixel.colors(NeoPixelColors.Blue))
         * range.showColor(neopixel.colors(NeoPixelColors.Yellow))
         */
        //% blockId=neopixel_range block="part of $this from LED $start with $length LEDs"
        //% group="Make a strip" weight=94 this.defl=strip length.defl=4 blockSetVariable=range
        range(start: number, length: number): Strip {
            const skipped = Math.clamp(0, this._length - 1, start | 0)
            const count = Math.clamp(0, this._length - skipped, length | 0)
            const part = stripOver(this.buf, this._mode, this.start + skipped, count)
            part.pin = this.pin
            part.brightness = this.brightness
            return part
        }

        /**
         * Says that the strip is laid out in rows, and how many LEDs each row has.
         * @example
         * let strip = neopixel.create(DigitalPin.P0, 64, NeoPixelMode.RGB)
         * strip.setMatrixWidth(8)
         * strip.setMatrixColor(2, 5, neopixel.colors(NeoPixelColors.Red))
         * strip.show()
         */
        //% blockId=neopixel_set_matrix_width block="make $this a grid $width LEDs wide"
        //% group="Grids" weight=40 this.defl=strip width.defl=8 advanced=true
        setMatrixWidth(width: number): void {
            this._matrixWidth = Math.min(width | 0, this._length)
            if (this._matrixWidth > 0 && this.start == 0) pins.setMatrixWidth(this.pin, this._matrixWidth)
        }

        /**
         * Gives one LED of a grid a colour, which you see after the next “show”. The first LED is at x 0, y 0.
         * @example
         * let strip = neopixel.create(DigitalPin.P0, 64, NeoPixelMode.RGB)
         * strip.setMatrixWidth(8)
         * for (let index = 0; index <= 7; index++) {
         *     strip.setMatrixColor(index, index, neopixel.colors(NeoPixelColors.Green))
         * }
         * strip.show()
         */
        //% blockId=neopixel_set_matrix_color block="set LED at x $x y $y of $this to $rgb"
        //% group="Grids" weight=38 this.defl=strip rgb.shadow=neopixel_colors advanced=true
        //% inlineInputMode=inline
        setMatrixColor(x: number, y: number, rgb: number): void {
            const width = this._matrixWidth
            const column = x | 0
            const row = y | 0
            if (column >= 0 && column < width && row >= 0 && row < Math.idiv(this._length, width))
                this.paint(row * width + column, rgb)
        }

        /**
         * How many LEDs the strip has.
         * @example
         * let strip = neopixel.create(DigitalPin.P0, 12, NeoPixelMode.RGB)
         * strip.setPixelColor(strip.length() - 1, neopixel.colors(NeoPixelColors.Red))
         * strip.show()
         */
        //% blockId=neopixel_length block="number of LEDs in $this"
        //% group="Ask the strip" weight=30 this.defl=strip
        length(): number {
            return this._length
        }

        /**
         * A rough guess at the current that the strip draws, in milliamps.
         * @example
         * let strip = neopixel.create(DigitalPin.P0, 12, NeoPixelMode.RGB)
         * strip.showColor(neopixel.colors(NeoPixelColors.White))
         * basic.showNumber(strip.power())
         */
        //% blockId=neopixel_power block="current of $this in mA"
        //% group="Ask the strip" weight=28 this.defl=strip advanced=true
        power(): number {
            // MakeCode's driver moves on by one byte for each LED, and programs must get the same number.
            let levels = 0
            for (let lane = 0; lane < this.bytes(1); lane++) {
                for (let led = 0; led < this._length; led++) levels += this.buf[this.start + led + lane]
            }
            const whenDark = Math.idiv(7 * this._length, 10)
            return whenDark + Math.idiv(6 * levels, 125)
        }

        /** Sends the strip's colours to another pin from now on. */
        setPin(pin: DigitalPin): void {
            this.pin = pin
            pins.digitalWritePin(pin, 0)
            // A board ignores this. A simulator can't tell the order of the colours without it.
            light.setMode(pin, this._mode)
        }

        private has(led: number): boolean {
            return led >= 0 && led < this._length
        }

        private bytes(leds: number): number {
            return leds * bytesPerLed(this._mode)
        }

        private dimmed(level: number): number {
            return this.brightness < 255 ? (level * this.brightness) >> 8 : level
        }

        private paint(led: number, colour: number): void {
            const at = this.bytes(this.start + led)
            const redAt = this._mode == NeoPixelMode.RGB_RGB ? 0 : 1
            this.buf[at + redAt] = this.dimmed((colour >> 16) & 255)
            this.buf[at + 1 - redAt] = this.dimmed((colour >> 8) & 255)
            this.buf[at + 2] = this.dimmed(colour & 255)
        }
    }

    function bytesPerLed(mode: NeoPixelMode): number {
        return mode == NeoPixelMode.RGBW ? 4 : 3
    }

    function stripOver(bytes: Buffer, mode: NeoPixelMode, start: number, count: number): Strip {
        const made = new Strip()
        made.buf = bytes
        made._mode = mode
        made.start = start
        made._length = count
        made._matrixWidth = 0
        return made
    }

    /**
     * Makes a strip for the LEDs that are joined to a pin. It can be a ring or a grid, too.
     * @example
     * let strip = neopixel.create(DigitalPin.P0, 12, NeoPixelMode.RGB)
     * strip.showRainbow(1, 360)
     */
    //% blockId=neopixel_create block="LED strip at $pin with $numleds LEDs, $mode"
    //% group="Make a strip" weight=100 numleds.defl=24 blockSetVariable=strip
    //% parts=neopixel trackArgs=0,2
    export function create(pin: DigitalPin, numleds: number, mode: NeoPixelMode): Strip {
        const bytes = pins.createBuffer(numleds * bytesPerLed(mode))
        const made = stripOver(bytes, mode || NeoPixelMode.RGB, 0, numleds)
        made.brightness = FIRST_BRIGHTNESS
        made.setPin(pin)
        return made
    }
}
