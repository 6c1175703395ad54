// The game is always in one of these four phases.
enum Phase {
    Showing,
    Answering,
    Wrong,
    Solved
}

let phase = Phase.Showing
// The table on the panel. The first code goes with the first answer.
const codes = [0b10101001, 0b11100010, 0b00100111, 0b00000111, 0b11010000, 0b00111111, 0b01110011, 0b01100001, 0b10111000, 0b01110001]
const answers = [0b00111001, 0b00000111, 0b01111000, 0b10101110, 0b10001011, 0b01001000, 0b00010110, 0b00010101, 0b00010001, 0b11001101]
let row = 0
// Each turn of the loop is one tick.
let ticks = 0
const oneSecond = 40
const oneBit = 24
// The bits pressed so far, and how many there are.
let entered = 0
let presses = 0

function loop() {
    if (buttonPressed(0)) {
        addBit(0)
    }
    if (buttonPressed(1)) {
        addBit(1)
    }
    watchClock()
    showLeds()
    ticks += 1
    delay(25)
}

function setup() {
    row = random(codes.length)
}

function addBit(value: number) {
    if (phase == Phase.Showing) {
        phase = Phase.Answering
    }
    if (phase == Phase.Answering) {
        // Doubling moves the bits one place to the left.
        entered = entered * 2 + value
        presses += 1
        ticks = 0
        if (presses == 8) {
            check()
        }
    }
}

function check() {
    phase = Phase.Wrong
    if (presses == 8) {
        if (entered == answers[row]) {
            phase = Phase.Solved
        }
    }
    entered = 0
    presses = 0
    ticks = 0
}

function watchClock() {
    if (phase == Phase.Answering) {
        if (ticks == 5 * oneSecond) {
            check()
        }
    } else if (phase == Phase.Wrong) {
        if (ticks == 2 * oneSecond) {
            nextCode()
        }
    }
}

// Skipping 1 to 9 rows never lands on the same code again.
function nextCode() {
    row += random(1, codes.length)
    row = row % codes.length
    phase = Phase.Showing
    ticks = 0
}

function showLeds() {
    if (phase == Phase.Showing) {
        showCode()
    } else if (phase == Phase.Answering) {
        showButton(0)
        showButton(1)
    } else if (phase == Phase.Solved) {
        // Fading means right.
        setBothLeds(LedMode.Fade)
    } else if (ticks < oneSecond) {
        // Flickering means wrong.
        setBothLeds(LedMode.Flicker)
    } else {
        setBothLeds(LedMode.Off)
    }
}

// Eight bits and then four of darkness, over and over.
function showCode() {
    const place = Math.idiv(ticks, oneBit) % 12
    // Each bit begins with a short gap.
    const isGap = ticks % oneBit < 6
    if (isGap || place >= 8) {
        setBothLeds(LedMode.Off)
    } else {
        const side = bitRead(codes[row], 7 - place)
        setLed(side, LedMode.On)
    }
}

function showButton(side: number) {
    if (buttonHeld(side)) {
        setLed(side, LedMode.On)
    } else {
        setLed(side, LedMode.Off)
    }
}

function setBothLeds(mode: LedMode) {
    setLed(0, mode)
    setLed(1, mode)
}
