//% block="Servos" color="#067a56" icon="\uf021"
//% groups='["Turn to an angle", "Spin", "Settings"]'
declare namespace servos {
    /** A motor that turns its arm to an angle or, if it is of the kind that spins, turns a wheel. */
    //% fixedInstances
    class Servo {
        /**
         * Turns a servo's arm to an angle, from 0 to 180 degrees.
         * @example
         * input.onButtonPressed(Button.A, function () {
         *     servos.P0.setAngle(0)
         * })
         * input.onButtonPressed(Button.B, function () {
         *     servos.P0.setAngle(180)
         * })
         */
        //% blockId=servoservosetangle block="turn $this to $degrees °" group="Turn to an angle" weight=100
        //% degrees.shadow=protractorPicker degrees.defl=90
        setAngle()

        /** The angle that the servo was last sent to, or 90 if that was 0 or there was none. */
        get angle()

        /**
         * Makes a servo of the kind that spins go at a speed, from -100 to 100. Below 0 it goes backwards.
         * @example
         * servos.P0.run(50)
         * basic.pause(2000)
         * servos.P0.run(-50)
         */
        //% blockId=servoservorun block="spin $this at $speed \\%" group="Spin" weight=90
        //% speed.shadow=speedPicker speed.defl=50
        run()

        /**
         * Lets go of a servo: it stops where it is, and you can turn it by hand.
         * @example
         * servos.P0.run(100)
         * input.onButtonPressed(Button.A, function () {
         *     servos.P0.stop()
         * })
         */
        //% blockId=servoservostop block="stop $this" group="Spin" weight=80
        stop()

        /**
         * Keeps a servo between two angles, so that its arm hits nothing. One is from 0 to 90, and the other from 90 to 180.
         * @example
         * servos.P0.setRange(45, 135)
         * servos.P0.setAngle(180)
         */
        //% blockId=servosetrange block="keep $this between $minAngle ° and $maxAngle °" group="Settings" weight=30
        //% minAngle.min=0 minAngle.max=90 maxAngle.min=90 maxAngle.max=180 maxAngle.defl=180
        setRange()

        /**
         * Makes speed 0 let go of a servo that spins. Without this, many creep on slowly.
         * @example
         * servos.P0.setStopOnNeutral(true)
         * servos.P0.run(100)
         * basic.pause(1000)
         * servos.P0.run(0)
         */
        //% blockId=servostoponneutral block="let go of $this at speed 0 $enabled" group="Settings" weight=20
        //% enabled.shadow=toggleOnOff enabled.defl=true
        setStopOnNeutral()

        /**
         * Sets the length of a servo's pulses: 500 microseconds is one end of its turn, and 2500 the other.
         * @example
         * servos.P0.setPulse(1000)
         * basic.pause(1000)
         * servos.P0.setPulse(2000)
         */
        //% blockId=servoservosetpulse block="send $this pulses of $micros µs" group="Settings" weight=10
        //% micros.min=500 micros.max=2500 micros.defl=1500
        setPulse()

        /** The smallest angle that the servo may turn to. */
        get minAngle()

        /** The largest angle that the servo may turn to. */
        get maxAngle()
    }

    /** A servo that is joined to one of the board's pins. */
    class PinServo {}

    /** The servo at pin P0. */
    //% block="servo P0" fixedInstance whenUsed
    const P0: PinServo

    /** The servo at pin P1. */
    //% block="servo P1" fixedInstance whenUsed
    const P1: PinServo

    /** The servo at pin P2. */
    //% block="servo P2" fixedInstance whenUsed
    const P2: PinServo
}
