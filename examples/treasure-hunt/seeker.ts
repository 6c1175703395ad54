// The number of the chest that holds the treasure, or 0.
let wanted = 0
let strength = -100
let coins = 0
radio.setGroup(4)

radio.onReceivedValue(function (name, chest) {
    strength = radio.receivedPacket(RadioPacketProperty.SignalStrength)
    if (wanted == 0) {
        // Hide the treasure in any chest that is not close by.
        if (strength < -70 && randint(1, 6) == 1) {
            wanted = chest
        }
    } else if (chest == wanted) {
        // The nearer the chest, the stronger its signal.
        serial.writeValue("strength", strength)
        led.plotBarGraph(Math.max(strength + 84, 1), 19)
        if (strength > -65) {
            dig()
        }
    }
})

function dig() {
    coins += 1
    radio.sendValue("open", wanted)
    basic.showNumber(coins, 100)
    music.playMelody("C E G C5 - - - -", 400)
    wanted = 0
}
