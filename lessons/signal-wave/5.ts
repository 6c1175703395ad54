function resolveLoop() {
    if (!anyNeighbourIs(Signal.Go)) {
        signal = Signal.Inert
    }
}
