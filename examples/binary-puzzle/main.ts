// The game is always in one of these four phases.
enum Phase {
    Showing,
    Answering,
    Wrong,
    Solved
}

// The table on the panel: the first code goes with the first answer, and so on.
const codes: uint8[] = [0b10101001, 0b11100010, 0b00100111, 0b00000111, 0b11010000, 0b00111111, 0b01110011, 0b01100001, 0b10111000, 0b01110001]
const answers: uint8[] = [0b00111001, 0b00000111, 0b01111000, 0b10101110, 0b10001011, 0b01001000, 0b00010110, 0b00010101, 0b00010001, 0b11001101]
let phase = Phase.Showing
// Which row of the table is being asked.
let row = 0
// How many loops have passed in this phase, or since the last press.
let ticks = 0
// The bits pressed so far, and how many there are.
let entered = 0
let presses = 0

function begin(next: Phase) {
    phase = next
    ticks = 0
}

function setBothLeds(mode: LedMode) {
    setLed(0, mode)
    setLed(1, mode)
}

// Each press moves the bits one place to the left and adds its own.
function addBit(value: number) {
    if (phase == Phase.Showing || phase == Phase.Answering) {
        begin(Phase.Answering)
        entered = (entered << 1) | value
        presses += 1
        if (presses == 8) {
            check()
        }
    }
}

// Only all eight bits can be right.
function check() {
    if (presses == 8 && entered == answers[row]) {
        begin(Phase.Solved)
    } else {
        begin(Phase.Wrong)
    }
    entered = 0
    presses = 0
}

// A bit takes 24 loops and is dark for the first 6. Four bits' time of darkness follows the code.
function showCode() {
    const place = Math.idiv(ticks, 24) % 12
    if (place < 8 && ticks % 24 >= 6) {
        setLed(bitRead(codes[row], 7 - place), LedMode.On)
    } else {
        setBothLeds(LedMode.Off)
    }
}

function showButton(side: number) {
    if (buttonHeld(side)) {
        setLed(side, LedMode.On)
    } else {
        setLed(side, LedMode.Off)
    }
}

function showLeds() {
    if (phase == Phase.Showing) {
        showCode()
    } else if (phase == Phase.Answering) {
        showButton(0)
        showButton(1)
    } else if (phase == Phase.Solved) {
        setBothLeds(LedMode.Fade)
    } else if (ticks < 40) {
        setBothLeds(LedMode.Flicker)
    } else {
        setBothLeds(LedMode.Off)
    }
}

function setup() {
    row = random(codes.length)
}

// Forty times a second: read the buttons, step the game, drive the LEDs.
function loop() {
    if (buttonPressed(0)) {
        addBit(0)
    }
    if (buttonPressed(1)) {
        addBit(1)
    }
    if (phase == Phase.Answering && ticks == 200) {
        // Five seconds have gone by with no press.
        check()
    } else if (phase == Phase.Wrong && ticks == 80) {
        // Skipping 1 to 9 rows never lands on the same code again.
        row = (row + random(1, codes.length)) % codes.length
        begin(Phase.Showing)
    }
    showLeds()
    ticks += 1
    delay(25)
}
