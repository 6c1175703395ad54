let speed = 65
radio.setGroup(10)
robot.setHeadlights(RobotColour.Red)
robot.setGlow(RobotColour.Yellow)
basic.showIcon(IconNames.Angry, 0)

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
        robot.setWheels(speed / 2, speed)
    } else if (robot.seesLine(RobotSide.Right)) {
        robot.setWheels(speed, speed / 2)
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
