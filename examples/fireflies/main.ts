// Each tile has a hidden switch, 0 or 1.
let mySwitch = 0
// How many switches are on, here and next door.
let switchesOn = 0
// How many steps away the nearest dark tile is.
let distance = 0
// With no dark tile left, the distance climbs to this.
const farAway = 31

function loop() {
    if (buttonPressed()) {
        mySwitch = 1 - mySwitch
    }
    listen()
    // An even number of switches puts the tile to sleep.
    if (switchesOn % 2 == 0) {
        distance = 0
    }
    showLight()
    // One value carries both numbers.
    const message = distance * 2 + mySwitch
    setValueSentOnAllFaces(message)
}

function listen() {
    switchesOn = mySwitch
    distance = farAway
    for (const face of FACES) {
        if (hasNeighbourOnFace(face)) {
            const heard = getLastValueReceivedOnFace(face)
            switchesOn += heard % 2
            const steps = Math.idiv(heard, 2) + 1
            distance = Math.min(distance, steps)
        }
    }
}

function showLight() {
    if (distance == 0) {
        setColor(dim(BLUE, 60))
    } else if (distance < farAway) {
        setColor(YELLOW)
    } else {
        showRainbow()
    }
}

// Six faces share the 256 hues, and time turns them round.
function showRainbow() {
    let hue = Math.idiv(millis(), 4)
    for (const face of FACES) {
        hue = (hue + 42) % 256
        const colour = makeColorHSB(hue, 255, 255)
        setColorOnFace(colour, face)
    }
}
