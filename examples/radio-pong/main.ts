// Both boards run this program. They face each other, top edge to top edge.
enum Status {
    Waiting,
    Playing,
    Won,
    Lost
}
let status = Status.Waiting
// The ball, and the way it moves: -1 is left and up, 1 is right and down.
let x = 2
let y = 3
let direction_x = 1
let direction_y = -1
let has_ball = false
// The left end of the bar, which is two LEDs wide.
let bar_x = 2
// A shorter beat makes a faster game.
let beat = 500
radio.setGroup(1)
basic.showString("B", 0)

input.onButtonPressed(Button.A, function () {
    if (status == Status.Playing && bar_x > 0) {
        bar_x += -1
        draw()
    }
})

input.onButtonPressed(Button.B, function () {
    if (status == Status.Waiting) {
        // Whoever starts gets the ball. 11 tells the other board that the game is on.
        status = Status.Playing
        has_ball = true
        radio.sendValue("start", 11)
        draw()
    } else if (status == Status.Playing && bar_x < 3) {
        bar_x += 1
        draw()
    }
})

radio.onReceivedValue(function (name, value) {
    if (value == 11) {
        status = Status.Playing
        draw()
    } else if (value == 137) {
        status = Status.Won
        basic.showIcon(IconNames.Happy)
    } else {
        // The ball comes in on the top row. The name says where, and the value which way.
        x = parseFloat(name)
        y = 0
        direction_x = value
        direction_y = 1
        has_ball = true
        draw()
    }
})

basic.forever(function () {
    if (has_ball) {
        basic.pause(beat)
        moveBall()
    }
})

function moveBall() {
    // At a side the ball turns before it moves, so it never leaves the display.
    if (x + direction_x < 0 || x + direction_x > 4) {
        direction_x = 0 - direction_x
    }
    // Over the bar it turns upward.
    if (y == 3 && (x == bar_x || x == bar_x + 1)) {
        direction_y = -1
    }
    x += direction_x
    y += direction_y
    if (y < 0) {
        // The other board faces this one, so left and right change places.
        has_ball = false
        radio.sendValue(convertToText(4 - x), 0 - direction_x)
        draw()
    } else if (y == 4) {
        // Missed! 137 tells the other board that it has won.
        has_ball = false
        status = Status.Lost
        radio.sendValue("lost", 137)
        basic.showIcon(IconNames.Sad)
    } else {
        draw()
    }
}

function draw() {
    basic.clearScreen()
    led.plot(bar_x, 4)
    led.plot(bar_x + 1, 4)
    if (has_ball) {
        led.plot(x, y)
    }
}
