enum Health {
    Healthy,
    Ill,
    Recovered,
    Vaccinated
}

let state = Health.Healthy
let coughs_left = 0
radio.setGroup(3)
// With so little power, a cough carries about two metres.
radio.setTransmitPower(0)

radio.onReceivedString(function (message) {
    if (message == "again") {
        state = Health.Healthy
    } else if (state == Health.Healthy) {
        if (message == "jab") {
            state = Health.Vaccinated
        } else if (randint(1, 5) == 1) {
            // One cough in five is catching.
            catchCold()
        }
    }
})

input.onButtonPressed(Button.A, function () {
    catchCold()
})

basic.forever(function () {
    if (state == Health.Ill) {
        cough()
    } else if (state == Health.Healthy) {
        basic.showIcon(IconNames.Happy, 100)
    } else if (state == Health.Recovered) {
        basic.showIcon(IconNames.SmallHeart, 100)
    } else {
        basic.showIcon(IconNames.Yes, 100)
    }
})

function catchCold() {
    state = Health.Ill
    coughs_left = 16
}

function cough() {
    coughs_left -= 1
    if (coughs_left == 0) {
        state = Health.Recovered
    }
    radio.sendString("germ")
    basic.showLeds(`
        # . # . #
        . # # # .
        # # # # #
        . # # # .
        # . # . #
        `)
    // Boards that send in the same instant drown each other out.
    basic.pause(randint(400, 800))
}
