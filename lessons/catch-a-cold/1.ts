input.onButtonPressed(Button.A, function () {
    ill = true
})
