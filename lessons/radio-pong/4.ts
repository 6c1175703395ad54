function moveBall() {
    x += direction_x
    y += direction_y
    if (x == 0) {
        direction_x = 1
    }
    if (x == 4) {
        direction_x = -1
    }
}
