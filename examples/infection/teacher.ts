// The teacher brings the cold to school, and then the vaccine.
let has_cold = true
radio.setGroup(3)
radio.setTransmitPower(0)

basic.forever(function () {
    if (has_cold) {
        radio.sendString("germ")
        basic.showIcon(IconNames.Sad, 150)
    } else {
        radio.sendString("jab")
        basic.showLeds(`
            . . # . .
            . . # . .
            # # # # #
            . . # . .
            . . # . .
            `)
        basic.pause(600)
    }
})

radio.onReceivedString(function (message) {
    if (has_cold) {
        // A pupil has caught it, and gets a head start.
        basic.pause(4000)
        has_cold = false
    }
})

input.onButtonPressed(Button.A, function () {
    // With full power, the whole hall hears of the new round.
    radio.setTransmitPower(7)
    for (let i = 0; i < 3; i++) {
        radio.sendString("again")
    }
    radio.setTransmitPower(0)
    has_cold = true
})
