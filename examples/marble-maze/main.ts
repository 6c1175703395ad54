const wallColour = sense.colour(0x00ff00)
const goalColour = sense.colour(0x0000ff)
const marbleColour = sense.colour(0xff0000)
const dark = sense.colour(0x000000)
let marbleX = 3
let marbleY = 3
let goalX = 0
let goalY = 0
// The squares that the marble can get to. Each is kept as one number: y * 8 + x.
let reached: number[] = []
newMaze()

// The marble can go to any square on the display that is not a wall.
function isOpen(x: number, y: number): boolean {
    return x >= 0 && x <= 7 && y >= 0 && y <= 7 && sense.pixel(x, y) != wallColour
}

// Spreads out from a square like spilt water, and notes every square that it gets to.
function explore(x: number, y: number) {
    if (isOpen(x, y) && reached.indexOf(y * 8 + x) == -1) {
        reached.push(y * 8 + x)
        explore(x - 1, y)
        explore(x + 1, y)
        explore(x, y - 1)
        explore(x, y + 1)
    }
}

function buildWalls() {
    sense.clear()
    sense.setPixel(marbleX, marbleY, marbleColour)
    let walls = 0
    while (walls < 10) {
        const x = randint(0, 7)
        const y = randint(0, 7)
        if (sense.pixel(x, y) == dark) {
            sense.setPixel(x, y, wallColour)
            walls += 1
        }
    }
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
    // The goal goes on a square that was reached, so every maze can be solved.
    const square = reached[randint(1, reached.length - 1)]
    goalX = square % 8
    goalY = Math.idiv(square, 8)
    sense.setPixel(goalX, goalY, goalColour)
}

function isOnGoal(): boolean {
    return marbleX == goalX && marbleY == goalY
}

// Moves the marble one square, unless an edge or a wall is in the way.
function move(right: number, down: number) {
    if (!isOnGoal() && isOpen(marbleX + right, marbleY + down)) {
        sense.setPixel(marbleX, marbleY, dark)
        marbleX += right
        marbleY += down
        sense.setPixel(marbleX, marbleY, marbleColour)
    }
}

// Ten times a second the board tells its angles, from 0 to 360. Near 0 and 360 it lies flat.
sense.onMotion(function (roll, pitch, yaw) {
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
        // Tell the cloud first, because the new maze has a new goal.
        cloud.publish("goal", { x: goalX, y: goalY })
        newMaze()
    }
})

// The joystick nudges the marble too.
sense.onJoystick(JoystickKey.Up, KeyState.Pressed, function () {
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
