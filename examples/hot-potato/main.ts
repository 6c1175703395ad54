let playing = false
let has_potato = false
let fuse = 0
basic.showNumber(players.myNumber())

input.onButtonPressed(Button.B, function () {
    if (!playing) {
        fuse = randint(16, 32)
        players.sendToAll("start", 0)
        has_potato = true
    }
})

input.onButtonPressed(Button.A, function () {
    if (has_potato) {
        has_potato = false
        basic.clearScreen()
        // What is left of the fuse goes with the potato.
        players.sendTo(players.next(), "potato", fuse)
    }
})

players.onMessage(function (name, value, sender) {
    if (name == "start") {
        playing = true
        basic.clearScreen()
    } else if (name == "potato") {
        fuse = value
        has_potato = true
    } else if (sender == players.myNumber()) {
        finish()
        basic.showIcon(IconNames.Skull)
    } else {
        finish()
        basic.showIcon(IconNames.Happy)
    }
})

basic.forever(function () {
    if (has_potato) {
        basic.showIcon(IconNames.Diamond, 0)
        basic.pause(120)
        burn()
    }
})

// The potato may have left with that player.
players.onLeft(function (player) {
    finish()
    basic.showNumber(players.myNumber())
})

function burn() {
    if (has_potato) {
        basic.showIcon(IconNames.SmallDiamond, 0)
        fuse -= 1
        if (fuse <= 0) {
            has_potato = false
            players.sendToAll("bang", 0)
        }
        basic.pause(120)
    }
}

function finish() {
    playing = false
    has_potato = false
}
