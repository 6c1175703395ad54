radio.setGroup(11)
let goals1 = 0
let goals2 = 0

// The other board wires its goals to this slot, by radio.
const scoreboard = new signals.Owner("scoreboard")
const add = scoreboard.slot("add", function (data) {
    if (data.team == 1) {
        goals1 += 1
    } else {
        goals2 += 1
    }
    console.log("score " + goals1 + ":" + goals2)
    showScore()
})
showScore()

// One light for each goal: team 1 on the left, team 2 on the right.
function showScore() {
    basic.clearScreen()
    for (let y = 0; y < 5; y++) {
        led.plotBrightness(2, y, 30)
    }
    for (let goal = 0; goal < 10; goal++) {
        const x = Math.idiv(goal, 5)
        const y = 4 - goal % 5
        if (goal < goals1) {
            led.plot(x, y)
        }
        if (goal < goals2) {
            led.plot(4 - x, y)
        }
    }
}
