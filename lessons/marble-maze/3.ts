function isOpen(column: number, row: number): boolean {
    if (column < 0 || column > 7 || row < 0 || row > 7) {
        return false
    }
    return sense.pixel(column, row) != wall
}
