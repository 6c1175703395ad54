// A tile is always in one of these three states, and tells its neighbours which.
enum Signal {
    Inert,
    Go,
    Resolve
}

let signal = Signal.Inert
// The game itself: every click should flip this on every tile, exactly once.
let flipped = false

function hears(face: uint8, state: Signal): boolean {
    return hasNeighbourOnFace(face) && getLastValueReceivedOnFace(face) % 4 == state
}

function anyNeighbourIs(state: Signal): boolean {
    for (const face of FACES) {
        if (hears(face, state)) {
            return true
        }
    }
    return false
}

// Wait for a click, or for a neighbour to pass the wave on.
function inertLoop() {
    if (buttonSingleClicked()) {
        flipped = !flipped
        signal = Signal.Go
    } else {
        for (const face of FACES) {
            if (hears(face, Signal.Go)) {
                // Copy the neighbour's game, whatever ours was.
                flipped = getLastValueReceivedOnFace(face) >= 4
                signal = Signal.Go
                break
            }
        }
    }
}

// Keep saying Go until every neighbour has heard it.
function goLoop() {
    if (!anyNeighbourIs(Signal.Inert)) {
        signal = Signal.Resolve
    }
}

// Wait until the wave has moved on, so that it can't come back.
function resolveLoop() {
    if (!anyNeighbourIs(Signal.Go)) {
        signal = Signal.Inert
    }
}

function showSignal() {
    if (signal == Signal.Go) {
        setColor(RED)
    } else if (signal == Signal.Resolve) {
        setColor(YELLOW)
    } else if (flipped) {
        setColor(BLUE)
    } else {
        setColor(CYAN)
    }
}

function loop() {
    switch (signal) {
        case Signal.Inert:
            inertLoop()
            break
        case Signal.Go:
            goLoop()
            break
        case Signal.Resolve:
            resolveLoop()
            break
    }
    showSignal()
    // One value carries both: the signal, plus 4 while the game is flipped.
    if (flipped) {
        setValueSentOnAllFaces(signal + 4)
    } else {
        setValueSentOnAllFaces(signal)
    }
}
