// What drivers of LED strips ask for under this key. The board's own runtime does the sending.
namespace ws2812b {
    /** Three bytes for each LED: green, red, blue. */
    export const BUFFER_MODE_RGB = 1
    /** Four bytes for each LED: green, red, blue, white. */
    export const BUFFER_MODE_RGBW = 2
    /** Three bytes for each LED: red, green, blue. */
    export const BUFFER_MODE_RGB_RGB = 3
    /** For APA102 LEDs, which have a second wire for a clock. */
    export const BUFFER_MODE_AP102 = 4

    /** Sends the bytes for a whole strip, those of its first LED first. */
    export function sendBuffer(buf: Buffer, pin: DigitalPin): void {
        light.sendWS2812Buffer(buf, pin)
    }

    /** Says in which order the strip at a pin takes its colours. */
    export function setBufferMode(pin: DigitalPin, mode: number): void {
        light.setMode(pin, mode)
    }
}
