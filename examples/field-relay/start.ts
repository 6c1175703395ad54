radio.setGroup(6)
radio.setTransmitPower(7)

basic.forever(function () {
    basic.showIcon(IconNames.Target, 1000)
    // The baton is a number: how many hops it has made.
    radio.sendNumber(1)
    basic.showArrow(ArrowNames.East, 3000)
})
