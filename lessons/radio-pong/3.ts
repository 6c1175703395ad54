input.onButtonPressed(Button.AB, function () {
    has_ball = true
})

function draw() {
    led.plot(bar_x, 4)
    led.plot(bar_x + 1, 4)
    if (has_ball) {
        led.plot(x, y)
    }
}
