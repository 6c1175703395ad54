let hops = 0
radio.setGroup(6)

radio.onReceivedNumber(function (baton) {
    if (hops == 0) {
        hops = baton
    }
})

basic.forever(function () {
    if (hops == 0) {
        basic.showIcon(IconNames.Chessboard, 0)
    } else {
        basic.showIcon(IconNames.Heart)
        basic.showNumber(hops)
        basic.pause(1000)
        hops = 0
    }
})
