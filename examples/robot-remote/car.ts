let order = "stop"
radio.setGroup(9)
robot.setHeadlights(RobotColour.Red)

radio.onReceivedString(function (message) {
    order = message
})

basic.forever(function () {
    // The robot won't drive into a wall, whatever it is told.
    if (robot.distance() < 8) {
        robot.setGlow(RobotColour.Red)
        basic.showIcon(IconNames.Surprised, 0)
        obey(0)
    } else {
        robot.setGlow(RobotColour.Green)
        basic.showIcon(IconNames.Happy, 0)
        obey(70)
    }
})

function obey(speed: number) {
    if (order == "go") {
        robot.drive(RobotWay.Forwards, speed)
    } else if (order == "back") {
        robot.drive(RobotWay.Backwards, 50)
    } else if (order == "left") {
        robot.turn(RobotSide.Left, 20)
    } else if (order == "right") {
        robot.turn(RobotSide.Right, 20)
    } else {
        robot.stop()
    }
}
