function hitOrMiss() {
    if (y == 3 && (x == bar_x || x == bar_x + 1)) {
        direction_y = -1
    }
    if (y == 4) {
        game_over = true
        basic.showIcon(IconNames.Sad)
    }
}
