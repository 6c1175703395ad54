basic.forever(function () {
    basic.showNumber(goals)
})
