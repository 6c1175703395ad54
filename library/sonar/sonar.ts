/** What a sonar gives its answer in. */
enum PingUnit {
    //% block="microseconds"
    MicroSeconds,
    //% block="centimetres"
    Centimeters,
    //% block="inches"
    Inches,
}

//% block="Sonar" color="#2f4858" icon="\uf1eb" groups='["Measure"]'
namespace sonar {
    // The time that sound takes there and back.
    const MICROS_PER_CM = 58
    const MICROS_PER_INCH = 148
    const TRIGGER_MICROS = 10

    function chirp(pin: DigitalPin): void {
        pins.setPull(pin, PinPullMode.PullNone)
        for (let level = 0; level <= 1; level++) {
            pins.digitalWritePin(pin, level)
            control.waitMicros(level ? TRIGGER_MICROS : 2)
        }
        pins.digitalWritePin(pin, 0)
    }

    /**
     * How far away the nearest thing in front of the sonar is, or 0 if no echo comes back.
     * @example
     * basic.forever(function () {
     *     led.plotBarGraph(sonar.ping(DigitalPin.P1, DigitalPin.P2, PingUnit.Centimeters), 100)
     * })
     */
    //% blockId=sonar_ping block="distance in $unit from sonar with trig $trig echo $echo"
    //% trig.defl=DigitalPin.P1 echo.defl=DigitalPin.P2 unit.defl=PingUnit.Centimeters
    //% group="Measure" inlineInputMode=inline
    export function ping(trig: DigitalPin, echo: DigitalPin, unit: PingUnit, maxCmDistance = 500): number {
        chirp(trig)
        const micros = pins.pulseIn(echo, PulseValue.High, maxCmDistance * MICROS_PER_CM)
        if (unit == PingUnit.Centimeters) return Math.idiv(micros, MICROS_PER_CM)
        return unit == PingUnit.Inches ? Math.idiv(micros, MICROS_PER_INCH) : micros
    }
}
