// A tile is always in one of these three states.
enum Signal {
    Inert,
    Go,
    Resolve
}

let signal = Signal.Inert
// Each click should flip this once on every tile.
let flipped = false
// A flipped tile adds this to the signal that it sends.
const flipMark = 4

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
    if (flipped) {
        setValueSentOnAllFaces(signal + flipMark)
    } else {
        setValueSentOnAllFaces(signal)
    }
}

// Wait for a click, or for a neighbour's wave.
function inertLoop() {
    if (buttonSingleClicked()) {
        flipped = !flipped
        signal = Signal.Go
    } else {
        for (const face of FACES) {
            if (hears(face, Signal.Go)) {
                // Copy the neighbour's game, whatever ours was.
                const heard = getLastValueReceivedOnFace(face)
                flipped = heard >= flipMark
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

function anyNeighbourIs(state: Signal): boolean {
    for (const face of FACES) {
        if (hears(face, state)) {
            return true
        }
    }
    return false
}

function hears(face: number, state: Signal): boolean {
    if (hasNeighbourOnFace(face)) {
        const heard = getLastValueReceivedOnFace(face)
        return heard % flipMark == state
    }
    return false
}
