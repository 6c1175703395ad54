enum Signal {
    Inert,
    Go,
    Resolve
}

let signal = Signal.Inert
let flipped = false

function showSignal() {
}

function showResting() {
    if (flipped) {
        setColor(BLUE)
    } else {
        setColor(CYAN)
    }
}

function inertLoop() {
}

function goLoop() {
}

function resolveLoop() {
}

function anyNeighbourIs(state: Signal): boolean {
    for (const face of FACES) {
        if (hasNeighbourOnFace(face)) {
            if (getLastValueReceivedOnFace(face) == state) {
                return true
            }
        }
    }
    return false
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
    setValueSentOnAllFaces(signal)
}
