input.onButtonPressed(Button.A, function () {
    if (bar_x > 0) {
        bar_x -= 1
    }
})

input.onButtonPressed(Button.B, function () {
    if (bar_x < 3) {
        bar_x += 1
    }
})
