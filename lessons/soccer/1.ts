input.onButtonPressed(Button.A, function () {
    kick(1)
})

input.onButtonPressed(Button.B, function () {
    kick(-1)
})
