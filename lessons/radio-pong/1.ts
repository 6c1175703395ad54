function draw() {
    led.plot(bar_x, 4)
    led.plot(bar_x + 1, 4)
}
