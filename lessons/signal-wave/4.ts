function goLoop() {
    if (!anyNeighbourIs(Signal.Inert)) {
        signal = Signal.Resolve
    }
}
