const wall = sense.colour(0x00ff00)
const blue = sense.colour(0x0000ff)
const marble = sense.colour(0xff0000)
const dark = sense.colour(0x000000)
let marbleX = 3
let marbleY = 3
let goalX = 0
let goalY = 0
// The squares that the marble can get to, numbered row by row.
let reached: number[] = []
newMaze()

sense.onMotion(function (roll, pitch) {
    // The angles go from 0 to 360. Near 0 and 360 the board lies flat.
    if (roll > 7 && roll < 90) {
        move(0, 1)
    } else if (roll > 270 && roll < 353) {
        move(0, -1)
    }
    if (pitch > 7 && pitch < 90) {
        move(-1, 0)
    } else if (pitch > 270 && pitch < 353) {
        move(1, 0)
    }
    if (isOnGoal()) {
        // Tell the cloud first: the new maze has a new goal.
        cloud.publish("goal", { x: goalX, y: goalY })
        newMaze()
    }
})

sense.onJoystick(JoystickKey.Up, KeyState.Pressed, function () {
    // The joystick nudges the marble too.
    move(0, -1)
})

sense.onJoystick(JoystickKey.Down, KeyState.Pressed, function () {
    move(0, 1)
})

sense.onJoystick(JoystickKey.Left, KeyState.Pressed, function () {
    move(-1, 0)
})

sense.onJoystick(JoystickKey.Right, KeyState.Pressed, function () {
    move(1, 0)
})

// One square on, unless an edge or a wall is in the way.
function move(right: number, down: number) {
    const x = marbleX + right
    const y = marbleY + down
    if (isOpen(x, y) && !isOnGoal()) {
        sense.setPixel(marbleX, marbleY, dark)
        sense.setPixel(x, y, marble)
        marbleX = x
        marbleY = y
    }
}

function isOpen(x: number, y: number): boolean {
    if (x < 0 || x > 7) {
        return false
    }
    if (y < 0 || y > 7) {
        return false
    }
    return sense.pixel(x, y) != wall
}

function isOnGoal(): boolean {
    return marbleX == goalX && marbleY == goalY
}

function newMaze() {
    marbleX = 3
    marbleY = 3
    reached = []
    // If the walls shut the marble in, build them again.
    while (reached.length < 20) {
        buildWalls()
        reached = []
        explore(marbleX, marbleY)
    }
    // The goal goes on a square that the marble can get to.
    const pick = randint(1, reached.length - 1)
    goalX = reached[pick] % 8
    goalY = Math.idiv(reached[pick], 8)
    sense.setPixel(goalX, goalY, blue)
}

function buildWalls() {
    sense.clear()
    sense.setPixel(marbleX, marbleY, marble)
    let walls = 0
    while (walls < 10) {
        const x = randint(0, 7)
        const y = randint(0, 7)
        if (sense.pixel(x, y) == dark) {
            sense.setPixel(x, y, wall)
            walls += 1
        }
    }
}

// Spreads out like spilt water, and notes each square that gets wet.
function explore(x: number, y: number) {
    const square = y * 8 + x
    const isNew = reached.indexOf(square) < 0
    if (isNew && isOpen(x, y)) {
        reached.push(square)
        explore(x - 1, y)
        explore(x + 1, y)
        explore(x, y - 1)
        explore(x, y + 1)
    }
}
