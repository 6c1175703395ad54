// Is the game waiting, playing or over?
const waiting = 0
const playing = 1
const over = 2
let status = waiting
// Where the ball is.
let x = 2
let y = 3
// -1 is left and up. 1 is right and down.
let direction_x = 1
let direction_y = -1
let has_ball = false
// The left end of your bar.
let bar_x = 2
radio.setGroup(1)
basic.showString("B", 0)

input.onButtonPressed(Button.A, function () {
    if (status == playing) {
        moveBar(-1)
    }
})

input.onButtonPressed(Button.B, function () {
    if (status == playing) {
        moveBar(1)
    } else if (status == waiting) {
        // Whoever starts gets the ball.
        status = playing
        has_ball = true
        radio.sendValue("start", 11)
        draw()
    }
})

basic.forever(function () {
    if (has_ball) {
        // A shorter pause makes a faster game.
        basic.pause(500)
        bounce()
        moveBall()
    }
})

radio.onReceivedValue(function (name, value) {
    if (value == 11) {
        // 11 means: the game is on.
        status = playing
        draw()
    } else if (value == 137) {
        // 137 means: you have won.
        status = over
        basic.showIcon(IconNames.Happy)
    } else {
        // The ball! The name says where, and the value which way.
        x = parseFloat(name)
        y = 0
        direction_x = value
        direction_y = 1
        has_ball = true
        // A board that was switched on late has missed the start.
        status = playing
        draw()
    }
})

function moveBar(step: number) {
    bar_x += step
    bar_x = Math.constrain(bar_x, 0, 3)
    draw()
}

function bounce() {
    if (x == 0) {
        direction_x = 1
    } else if (x == 4) {
        direction_x = -1
    }
    // Over the bar the ball turns upward.
    if (y == 3) {
        if (x == bar_x || x == bar_x + 1) {
            direction_y = -1
        }
    }
}

function moveBall() {
    x += direction_x
    y += direction_y
    if (y < 0) {
        passBall()
    } else if (y == 4) {
        lose()
    } else {
        draw()
    }
}

// The boards face each other, so left and right change places.
function passBall() {
    has_ball = false
    const place = convertToText(4 - x)
    radio.sendValue(place, -direction_x)
    draw()
}

function lose() {
    has_ball = false
    status = over
    radio.sendValue("lost", 137)
    basic.showIcon(IconNames.Sad)
}

function draw() {
    basic.clearScreen()
    led.plot(bar_x, 4)
    led.plot(bar_x + 1, 4)
    if (has_ball) {
        led.plot(x, y)
    }
}
