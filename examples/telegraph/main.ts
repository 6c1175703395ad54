// The beeps that wait to be sent, in milliseconds.
let beeps: number[] = []
// Each beep that comes in leads further into these letters.
const letters = "??ETIANMSURWDKGOHVF?L?PJBXCYZQ"
let place = 1
let last_beep = 0
let letter = ""
pins.digitalWritePin(DigitalPin.P1, 0)
basic.showIcon(IconNames.QuarterNote, 0)

input.onButtonPressed(Button.A, function () {
    beeps.push(100)
})

input.onButtonPressed(Button.B, function () {
    beeps.push(300)
})

basic.forever(function () {
    if (beeps.length > 0) {
        // P1 is wired to P2 of the other board.
        pins.digitalWritePin(DigitalPin.P1, 1)
        music.playTone(Note.A5, beeps.shift())
        pins.digitalWritePin(DigitalPin.P1, 0)
        basic.pause(100)
    }
})

pins.onPulsed(DigitalPin.P2, PulseValue.High, function () {
    last_beep = input.runningTime()
    // A pulse is measured in millionths of a second.
    if (pins.pulseDuration() < 200000) {
        place = place * 2
        basic.showString(".", 0)
    } else {
        place = place * 2 + 1
        basic.showString("-", 0)
    }
})

basic.forever(function () {
    // A long silence ends the letter.
    if (place > 1 && input.runningTime() - last_beep > 1500) {
        if (place < letters.length) {
            letter = letters.charAt(place)
        } else {
            letter = "?"
        }
        place = 1
        basic.showString(letter, 0)
    }
})
