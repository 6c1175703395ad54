radio.setGroup(11)
let goals = 0
const scoreboard = new signals.Owner("scoreboard")
const add = scoreboard.slot("add", function () {
    goals += 1
})
