// Boards hear each other only if they are in the same group.
radio.setGroup(7)
basic.showArrow(ArrowNames.West, 0)

// This board hangs at the door.
input.onButtonPressed(Button.A, function () {
    radio.sendString("ding")
})
