sense.onMotion(function (roll, pitch) {
    if (roll > 7 && roll < 90) {
        move(0, 1)
    }
    if (roll > 270 && roll < 353) {
        move(0, -1)
    }
    if (pitch > 7 && pitch < 90) {
        move(-1, 0)
    }
    if (pitch > 270 && pitch < 353) {
        move(1, 0)
    }
})
