const wall = sense.colour(0x00ff00)
const marble = sense.colour(0xff0000)
const dark = sense.colour(0x000000)
let x = 3
let y = 3
for (let row = 0; row <= 5; row++) {
    sense.setPixel(5, row, wall)
}
sense.setPixel(7, 0, sense.colour(0x0000ff))
sense.setPixel(x, y, marble)

function move(right: number, down: number) {
    if (isOpen(x + right, y + down)) {
        sense.setPixel(x, y, dark)
        x += right
        y += down
        sense.setPixel(x, y, marble)
        checkGoal()
    }
}

function isOpen(column: number, row: number): boolean {
    if (column < 0 || column > 7 || row < 0 || row > 7) {
        return false
    }
    return true
}

function checkGoal() {
}

sense.onMotion(function (roll, pitch) {
})
