// This is 0 while the runner waits for the baton.
let hops = 0
radio.setGroup(6)
radio.setTransmitPower(7)

radio.onReceivedNumber(function (baton) {
    if (hops == 0) {
        hops = baton
    }
})

basic.forever(function () {
    if (hops == 0) {
        basic.showIcon(IconNames.StickFigure, 0)
    } else {
        basic.showNumber(hops, 0)
        // Runners who send in the same instant drown each other out.
        basic.pause(randint(250, 350))
        radio.sendNumber(hops + 1)
        // Take a rest, or the baton would come straight back.
        basic.pause(2000)
        hops = 0
    }
})
