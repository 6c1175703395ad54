// This board stands outside, and only measures.
radio.setGroup(25)

loops.everyInterval(1000, function () {
    // The light goes from 0 to 255. This makes it per cent.
    let sunshine = Math.idiv(input.lightLevel() * 100, 255)
    radio.sendValue("sun", sunshine)
    radio.sendValue("heat", input.temperature())
    if (sunshine > 30) {
        basic.showLeds(`
            # . # . #
            . # # # .
            # # # # #
            . # # # .
            # . # . #
            `, 0)
    } else {
        basic.showLeds(`
            . # # # .
            # # . . .
            # # . . .
            # # . . .
            . # # # .
            `, 0)
    }
})
