let speed = 25
let lost = 0
robot.setModel(RobotModel.Cutebot)
radio.setGroup(10)
robot.setHeadlights(RobotColour.White)
robot.setGlow(RobotColour.Blue)
led.plotBarGraph(speed, 100)

input.onButtonPressed(Button.A, function () {
    speed = Math.max(speed - 20, 25)
    led.plotBarGraph(speed, 100)
})

input.onButtonPressed(Button.B, function () {
    speed = Math.min(speed + 20, 85)
    led.plotBarGraph(speed, 100)
})

radio.onReceivedString(function (message) {
    speed = 0
    basic.showIcon(IconNames.Sad, 0)
})

basic.forever(function () {
    // Steer towards the side that still sees the line.
    if (speed == 0) {
        robot.stop()
    } else if (robot.seesLine(RobotSide.Left) && robot.seesLine(RobotSide.Right)) {
        robot.drive(RobotWay.Forwards, speed)
    } else if (robot.seesLine(RobotSide.Left)) {
        robot.setWheels(speed - 24, speed)
    } else if (robot.seesLine(RobotSide.Right)) {
        robot.setWheels(speed, speed - 24)
    }
})

basic.forever(function () {
    // Give up when the line has been gone for a while.
    if (robot.seesLine(RobotSide.Left) || robot.seesLine(RobotSide.Right)) {
        lost = 0
    } else {
        lost += 1
    }
    if (lost > 25) {
        speed = 0
        basic.showIcon(IconNames.No, 0)
    }
})

basic.forever(function () {
    // Whoever catches up with the other has won.
    if (speed > 0 && robot.distance() < 6) {
        speed = 0
        radio.sendString("caught")
        basic.showIcon(IconNames.Happy, 0)
    }
})
