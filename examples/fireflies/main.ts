// Each tile has a hidden switch, 0 or 1, and a press flips it.
let mySwitch: uint8 = 0
// How many steps away the nearest dark tile is. With none left, this climbs to 31.
let distance: uint8 = 0

function showLight() {
    if (distance == 0) {
        setColor(dim(BLUE, 60))
    } else if (distance < 31) {
        setColor(YELLOW)
    } else {
        // Every tile is awake: a rainbow spins round each.
        for (const face of FACES) {
            setColorOnFace(makeColorHSB(uint8(Math.idiv(millis(), 4) + face * 42), 255, 255), face)
        }
    }
}

function loop() {
    if (buttonPressed()) {
        mySwitch = 1 - mySwitch
    }
    let switchesOn = mySwitch
    let nearest = 30
    for (const face of FACES) {
        if (hasNeighbourOnFace(face)) {
            const heard = getLastValueReceivedOnFace(face)
            switchesOn += heard % 2
            nearest = Math.min(nearest, Math.idiv(heard, 2))
        }
    }
    // A tile is awake while an odd number of switches on and around it are on.
    if (switchesOn % 2 == 1) {
        distance = nearest + 1
    } else {
        distance = 0
    }
    showLight()
    // One value carries both numbers.
    setValueSentOnAllFaces(distance * 2 + mySwitch)
}
