radio.setGroup(11)
let ballX = 2
let confettiLeft = 0
let cheerLeft = 0

// The things in the game. None knows about the others.
const goal1 = new signals.Owner("goal1")
const goal2 = new signals.Owner("goal2")
const ball = new signals.Owner("ball")
const referee = new signals.Owner("referee")
const thud = new signals.Owner("thud")
const cheer = new signals.Owner("cheer")
const confetti = new signals.Owner("confetti")

// With a signal, a thing says that something has happened.
const scoredIn1 = goal1.signal("goalScored")
const scoredIn2 = goal2.signal("goalScored")
const hit = ball.signal("hit")
const whistle = referee.signal("whistle")

// A slot is what a thing does when a signal reaches it.
const resetBall = ball.slot("reset", function () {
    console.log("reset")
    ballX = 2
})
const playCheer = cheer.slot("play", function () {
    console.log("cheer")
    cheerLeft = 8
})
const stopCheer = cheer.slot("stop", function () {
    cheerLeft = 0
})
const playConfetti = confetti.slot("play", function () {
    console.log("confetti")
    confettiLeft = 30
})
const stopConfetti = confetti.slot("stop", function () {
    confettiLeft = 0
})
const playThud = thud.slot("play", function () {
    console.log("thud")
    music.playTone(Note.C3, 40)
})
const stopThud = thud.slot("stop", function () {
    music.stopAllSounds()
})

// The wires. You can also lay and cut them under “Wiring”.
scoredIn1.connect(playCheer)
scoredIn1.connect(playConfetti)
scoredIn1.connect(resetBall)
scoredIn1.connect(signals.remote("scoreboard", "add"))
scoredIn2.connect(playCheer)
scoredIn2.connect(playConfetti)
scoredIn2.connect(resetBall)
scoredIn2.connect(signals.remote("scoreboard", "add"))
hit.connect(playThud)
whistle.connect(stopCheer)
whistle.connect(stopConfetti)

// Team 1 kicks to the right, and team 2 to the left.
function kick(step: number) {
    ballX += step
    hit.emit()
    if (ballX < 0) {
        scoredIn1.emit({ team: 2 })
    } else if (ballX > 4) {
        scoredIn2.emit({ team: 1 })
    }
}

input.onButtonPressed(Button.A, function () {
    kick(1)
})

input.onButtonPressed(Button.B, function () {
    kick(-1)
})

input.onGesture(Gesture.Shake, function () {
    // Shake the board, and the referee stops the party.
    whistle.emit()
})

basic.forever(function () {
    // The cheer is eight tones, each higher than the one before.
    if (cheerLeft > 0) {
        cheerLeft -= 1
        const tone = 1000 - 80 * cheerLeft
        music.playTone(tone, 100)
    }
})

basic.forever(function () {
    basic.clearScreen()
    if (confettiLeft > 0) {
        confettiLeft -= 1
        drawConfetti()
    }
    drawGoals()
    led.plot(ballX, 2)
    basic.pause(20)
})

function drawGoals() {
    led.plotBrightness(0, 1, 60)
    led.plotBrightness(0, 3, 60)
    led.plotBrightness(4, 1, 60)
    led.plotBrightness(4, 3, 60)
}

function drawConfetti() {
    for (let i = 0; i < 8; i++) {
        const x = randint(0, 4)
        const y = randint(0, 4)
        led.plotBrightness(x, y, 120)
    }
}
