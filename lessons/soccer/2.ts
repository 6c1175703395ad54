scored.connect(resetBall)

function kick(step: number) {
    ballX += step
    if (ballX < 0 || ballX > 4) {
        scored.emit()
    }
}
