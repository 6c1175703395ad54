// Boards hear each other only if they are in the same group.
radio.setGroup(7)
basic.showArrow(ArrowNames.West, 0)

input.onButtonPressed(Button.A, function () {
    // This board hangs at the door.
    radio.sendString("ding")
})
