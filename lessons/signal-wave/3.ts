function inertLoop() {
    if (buttonSingleClicked() || anyNeighbourIs(Signal.Go)) {
        flipped = !flipped
        signal = Signal.Go
    }
}
