let friends = 0
let colour = BLUE

function loop() {
    setColor(dim(colour, 120))
    // A tile has six faces. Look at each, and count.
    friends = 0
    for (const face of FACES) {
        if (hasNeighbourOnFace(face)) {
            friends += 1
            setColorOnFace(colour, face)
        }
    }
    chooseColour()
}

function chooseColour() {
    // A tile is happy with exactly two friends.
    if (friends == 2) {
        colour = GREEN
    } else if (friends < 2) {
        colour = BLUE
    } else {
        colour = RED
    }
}
