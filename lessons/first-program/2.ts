input.onButtonPressed(Button.A, function () {
    basic.showIcon(IconNames.Happy)
})
