basic.showString("?")

// Shake the board, and it picks a number from 1 to 6.
input.onGesture(Gesture.Shake, function () {
    basic.showIcon(IconNames.SmallDiamond, 200)
    basic.showNumber(randint(1, 6))
})
