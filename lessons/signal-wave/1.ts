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
