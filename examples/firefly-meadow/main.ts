// Each firefly counts down to its next flash, and each starts somewhere else.
let countdown = randint(1, 40)
radio.setGroup(5)
// A flash is seen about five metres away.
radio.setTransmitPower(1)
led.setBrightness(0)
basic.showIcon(IconNames.Butterfly, 0)

basic.forever(function () {
    countdown -= 1
    if (countdown <= 0) {
        countdown = 40
        radio.sendString("flash")
    }
    // The glow fades as the count goes down.
    led.setBrightness(Math.constrain((countdown - 26) * 25, 0, 255))
    basic.pause(20)
})

radio.onReceivedString(function (message) {
    // A firefly that is dark hurries up when it sees a flash.
    if (countdown < 26) {
        countdown = Math.idiv(countdown * 7, 8)
    }
})

input.onGesture(Gesture.Shake, function () {
    countdown = randint(1, 40)
})
