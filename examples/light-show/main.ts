// Every board has this program, and 24 LEDs at pin P0.
let lights = neopixel.create(DigitalPin.P0, 24, NeoPixelMode.RGB)
// How many milliseconds the show is ahead of this board's own clock.
let ahead = 0
let beat = 0
let scene = 0
radio.setGroup(24)

basic.forever(function () {
    countBeats()
    for (let spot = 0; spot <= 23; spot++) {
        if (scene == 0) {
            paintRainbow(spot)
        } else if (scene == 1) {
            paintComets(spot)
        } else {
            paintWaves(spot)
        }
    }
    lights.show()
    basic.showNumber(scene + 1, 0)
    basic.pause(20)
})

input.onButtonPressed(Button.A, function () {
    // Jump one scene ahead.
    ahead += 6000
    radio.sendNumber(showTime())
})

basic.forever(function () {
    // Tell the others how far the show has got.
    radio.sendNumber(showTime())
    basic.pause(randint(1000, 2000))
})

radio.onReceivedNumber(function (theirTime) {
    // A board that is behind catches up. That keeps them all in step.
    ahead += Math.max(0, theirTime - showTime())
})

function countBeats() {
    beat = Math.idiv(showTime(), 50)
    // Each scene lasts for 6 seconds.
    scene = Math.idiv(beat, 120) % 3
}

function showTime() {
    return input.runningTime() + ahead
}

function paintRainbow(spot: number) {
    lights.setPixelColor(spot, neopixel.hsl(spot * 15 + beat * 8, 99, 50))
}

function paintComets(spot: number) {
    // The further behind a comet's head, the darker.
    let tail = (beat + 24 - spot) % 12
    lights.setPixelColor(spot, neopixel.hsl(45 - tail * 5, 99, 64 - tail * 8))
}

function paintWaves(spot: number) {
    let swell = Math.abs((beat + spot * 2) % 24 - 12)
    lights.setPixelColor(spot, neopixel.hsl(165 + swell * 11, 99, 55 - swell * 2))
}
