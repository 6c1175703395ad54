radio.setGroup(9)

basic.forever(function () {
    // Hold the buttons, or tilt the board.
    sendOrder()
    basic.pause(60)
})

function sendOrder() {
    if (input.buttonIsPressed(Button.AB) || input.rotation(Rotation.Pitch) < -20) {
        radio.sendString("go")
        basic.showArrow(ArrowNames.North, 0)
    } else if (input.rotation(Rotation.Pitch) > 20) {
        radio.sendString("back")
        basic.showArrow(ArrowNames.South, 0)
    } else if (input.buttonIsPressed(Button.A) || input.rotation(Rotation.Roll) < -20) {
        radio.sendString("left")
        basic.showArrow(ArrowNames.West, 0)
    } else if (input.buttonIsPressed(Button.B) || input.rotation(Rotation.Roll) > 20) {
        radio.sendString("right")
        basic.showArrow(ArrowNames.East, 0)
    } else {
        radio.sendString("stop")
        basic.showIcon(IconNames.SmallSquare, 0)
    }
}
