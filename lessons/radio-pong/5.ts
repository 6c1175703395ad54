function passBall() {
    if (y < 0) {
        has_ball = false
        radio.sendValue(convertToText(4 - x), 0 - direction_x)
    }
}

radio.onReceivedValue(function (name, value) {
    x = parseFloat(name)
    y = 0
    direction_x = value
    direction_y = 1
    has_ball = true
})
