basic.showString("?")

input.onGesture(Gesture.Shake, function () {
    // Shake the board, and it picks a number from 1 to 6.
    basic.showIcon(IconNames.SmallDiamond, 200)
    basic.showNumber(randint(1, 6))
})
