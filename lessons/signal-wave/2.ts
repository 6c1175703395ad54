function inertLoop() {
    if (buttonSingleClicked()) {
        flipped = !flipped
        signal = Signal.Go
    }
}
