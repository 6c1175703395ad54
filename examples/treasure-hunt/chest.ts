radio.setGroup(4)
showChest()

basic.forever(function () {
    // Every chest calls out its own number, so none gives the treasure away.
    radio.sendValue("here", control.deviceSerialNumber())
    basic.pause(randint(200, 400))
})

radio.onReceivedValue(function (name, value) {
    if (value == control.deviceSerialNumber()) {
        for (let i = 0; i < 4; i++) {
            basic.showIcon(IconNames.SmallDiamond, 200)
            basic.showIcon(IconNames.Diamond, 300)
        }
        showChest()
    }
})

function showChest() {
    basic.showLeds(`
        . . . . .
        . # # # .
        # # # # #
        # . # . #
        # # # # #
        `)
}
