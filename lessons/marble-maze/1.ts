sense.onMotion(function (roll, pitch) {
    if (roll > 7 && roll < 90) {
        move(0, 1)
    }
    if (roll > 270 && roll < 353) {
        move(0, -1)
    }
})
