radio.setGroup(11)
let ballX = 2
const goal = new signals.Owner("goal")
const ball = new signals.Owner("ball")
const crowd = new signals.Owner("crowd")
const scored = goal.signal("goalScored")
const resetBall = ball.slot("reset", function () {
    ballX = 2
})
const cheer = crowd.slot("cheer", function () {
    console.log("cheer")
    music.play(music.builtInPlayableMelody(Melodies.PowerUp), music.PlaybackMode.InBackground)
})

function kick(step: number) {
    ballX += step
}

basic.forever(function () {
    basic.clearScreen()
    led.plot(ballX, 2)
})
