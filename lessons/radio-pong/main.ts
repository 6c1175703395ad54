radio.setGroup(7)
let bar_x = 1
let x = 2
let y = 3
let direction_x = 1
let direction_y = -1
let has_ball = false
let game_over = false

function draw() {
}

function moveBall() {
}

function passBall() {
}

function hitOrMiss() {
}

basic.forever(function () {
    if (!game_over) {
        basic.clearScreen()
        draw()
        if (has_ball) {
            basic.pause(500)
            moveBall()
            passBall()
            hitOrMiss()
        }
    }
})
