/** The robots that these blocks can drive. */
enum RobotModel {
    //% block="Maqueen"
    Maqueen,
    //% block="Cutebot"
    Cutebot,
}

/** A way to drive. */
enum RobotWay {
    //% block="forwards"
    Forwards,
    //% block="backwards"
    Backwards,
}

/** A side of the robot, as its driver would see it. */
enum RobotSide {
    //% block="left"
    Left,
    //% block="right"
    Right,
}

/** What the robot's lights can show. */
enum RobotColour {
    //% block="white"
    White = 0xffffff,
    //% block="red"
    Red = 0xff0000,
    //% block="yellow"
    Yellow = 0xffc000,
    //% block="green"
    Green = 0x00ff00,
    //% block="blue"
    Blue = 0x0000ff,
    //% block="purple"
    Purple = 0xc000ff,
    //% block="off"
    Off = 0,
}

//% block="Robot" color="#7a3e12" icon="\uf1b9" groups='["Driving", "Sense", "Lights", "Set up"]'
namespace robot {
    const ADDRESS = 0x10
    const FARTHEST_CM = 400
    const MICROS_PER_CM = 58
    // An echo has died away after this long.
    const PING_GAP_MS = 40

    let isCutebot = false
    let lastCm = FARTHEST_CM
    let pingedAt = -PING_GAP_MS

    function send(bytes: number[]): void {
        pins.i2cWriteBuffer(ADDRESS, Buffer.fromArray(bytes))
    }

    function spinWheel(side: RobotSide, percent: number): void {
        const speed = Math.min(100, Math.round(Math.abs(percent)))
        if (isCutebot) send([1 + side, percent < 0 ? 1 : 2, speed, 0])
        else send([2 * side, percent < 0 ? 1 : 0, Math.round(speed * 2.55)])
    }

    /**
     * Drives straight on, until the robot is told something else.
     * @example
     * robot.drive(RobotWay.Forwards, 50)
     * basic.pause(1000)
     * robot.stop()
     */
    //% blockId=robot_drive block="drive $way at speed $speed"
    //% speed.min=0 speed.max=100 speed.defl=50 group="Driving" weight=90
    export function drive(way: RobotWay, speed: number): void {
        const forwards = way == RobotWay.Forwards ? speed : -speed
        setWheels(forwards, forwards)
    }

    /**
     * Turns on the spot, until the robot is told something else.
     * @example
     * robot.turn(RobotSide.Left, 30)
     * basic.pause(500)
     * robot.stop()
     */
    //% blockId=robot_turn block="turn $side at speed $speed"
    //% speed.min=0 speed.max=100 speed.defl=30 group="Driving" weight=80
    export function turn(side: RobotSide, speed: number): void {
        const left = side == RobotSide.Left ? -speed : speed
        setWheels(left, -left)
    }

    /**
     * Gives each wheel its own speed, from -100 to 100. The robot curves towards the slower one.
     * @example
     * robot.setWheels(60, 30)
     */
    //% blockId=robot_set_wheels block="set wheels to left $left right $right"
    //% left.min=-100 left.max=100 left.defl=60 right.min=-100 right.max=100 right.defl=30
    //% group="Driving" weight=60
    export function setWheels(left: number, right: number): void {
        spinWheel(RobotSide.Left, left)
        spinWheel(RobotSide.Right, right)
    }

    /**
     * Stops both wheels.
     * @example
     * robot.drive(RobotWay.Forwards, 50)
     * input.onButtonPressed(Button.A, function () {
     *     robot.stop()
     * })
     */
    //% blockId=robot_stop block="stop driving"
    //% group="Driving" weight=70
    export function stop(): void {
        setWheels(0, 0)
    }

    /**
     * Whether the sensor on that side is over a black line.
     * @example
     * basic.forever(function () {
     *     if (robot.seesLine(RobotSide.Left)) {
     *         robot.setWheels(0, 40)
     *     } else {
     *         robot.setWheels(40, 0)
     *     }
     * })
     */
    //% blockId=robot_sees_line block="sees line on the $side"
    //% group="Sense" weight=90
    export function seesLine(side: RobotSide): boolean {
        const pin = side == RobotSide.Left ? DigitalPin.P13 : DigitalPin.P14
        pins.setPull(pin, PinPullMode.PullNone)
        return pins.digitalReadPin(pin) == 0
    }

    /**
     * How many centimetres away the nearest thing ahead is. It is 400 if the way is clear.
     * @example
     * basic.forever(function () {
     *     if (robot.distance() < 10) {
     *         robot.stop()
     *     } else {
     *         robot.drive(RobotWay.Forwards, 50)
     *     }
     * })
     */
    //% blockId=robot_distance block="distance ahead (cm)"
    //% group="Sense" weight=80
    export function distance(): number {
        if (control.millis() - pingedAt < PING_GAP_MS) return lastCm
        pingedAt = control.millis()
        const trigger = isCutebot ? DigitalPin.P8 : DigitalPin.P1
        const echo = isCutebot ? DigitalPin.P12 : DigitalPin.P2
        pins.digitalWritePin(trigger, 1)
        control.waitMicros(20)
        pins.digitalWritePin(trigger, 0)
        const micros = pins.pulseIn(echo, PulseValue.High, FARTHEST_CM * MICROS_PER_CM)
        lastCm = micros > 0 ? Math.round(micros / MICROS_PER_CM) : FARTHEST_CM
        return lastCm
    }

    /**
     * Sets both headlights. A Maqueen's are red, whichever colour you choose.
     * @example
     * robot.setHeadlights(RobotColour.White)
     */
    //% blockId=robot_set_headlights block="set headlights to $colour"
    //% group="Lights" weight=90
    export function setHeadlights(colour: RobotColour): void {
        if (isCutebot) {
            for (const lamp of [4, 8]) send([lamp, colour >> 16, (colour >> 8) & 0xff, colour & 0xff])
        } else {
            pins.digitalWritePin(DigitalPin.P8, colour == RobotColour.Off ? 0 : 1)
            pins.digitalWritePin(DigitalPin.P12, colour == RobotColour.Off ? 0 : 1)
        }
    }

    /**
     * Makes the floor under the robot glow.
     * @example
     * robot.setGlow(RobotColour.Green)
     */
    //% blockId=robot_set_glow block="glow $colour underneath"
    //% colour.defl=RobotColour.Green group="Lights" weight=80
    export function setGlow(colour: RobotColour): void {
        const frame = pins.createBuffer(isCutebot ? 6 : 12)
        for (let at = 0; at < frame.length; at += 3) {
            frame[at] = (colour >> 8) & 0xff
            frame[at + 1] = colour >> 16
            frame[at + 2] = colour & 0xff
        }
        light.sendWS2812Buffer(frame, DigitalPin.P15)
    }

    /**
     * Says which robot the board sits in. Without this block, that is a Maqueen.
     * @example
     * robot.setModel(RobotModel.Maqueen)
     * robot.drive(RobotWay.Forwards, 50)
     */
    //% blockId=robot_set_model block="this robot is a $model"
    //% model.defl=RobotModel.Cutebot group="Set up"
    export function setModel(model: RobotModel): void {
        isCutebot = model == RobotModel.Cutebot
    }
}
