let code = 0b10101001
let answer = 0b00111001
let entered = 0
let presses = 0

function setup() {
}

function addBit(value: number) {
}

function check() {
}

function loop() {
    if (presses == 8) {
        check()
    }
    delay(25)
}
