let score = 0
// The pin to touch, or 0 while the light is off.
let wanted = 1
// The time that is left, in tenths of a second.
let time = 0
basic.showIcon(IconNames.Target, 0)
showColour()

input.onPinTouchEvent(TouchPin.P1, ButtonEvent.Down, function () {
    touched(1)
})

input.onPinTouchEvent(TouchPin.P2, ButtonEvent.Down, function () {
    touched(2)
})

input.onPinTouchEvent(TouchPin.P3, ButtonEvent.Down, function () {
    touched(3)
})

basic.forever(function () {
    if (time > 0) {
        time -= 1
        led.plotBarGraph(time, 30, false)
        if (time == 0) {
            gameOver()
        }
        basic.pause(80)
    }
})

function touched(pin: number) {
    if (pin == wanted) {
        score += 1
        // Each point leaves you less time.
        time = Math.max(30 - score, 5)
        wanted = 0
        basic.turnRgbLedOff()
        music.playTone(Note.C5, 100)
        wanted = randint(1, 3)
        showColour()
    } else if (wanted > 0) {
        gameOver()
    }
}

function showColour() {
    if (wanted == 1) {
        basic.setLedColor(0xff0000)
    } else if (wanted == 2) {
        basic.setLedColor(0xffff00)
    } else {
        basic.setLedColor(0x0000ff)
    }
}

function gameOver() {
    time = 0
    wanted = 0
    basic.turnRgbLedOff()
    music.playTone(Note.C3, 600)
    basic.showNumber(score)
    // The next game starts with red.
    score = 0
    wanted = 1
    showColour()
}
