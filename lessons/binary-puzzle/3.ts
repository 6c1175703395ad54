function addBit(value: number) {
    presses += 1
    entered = entered * 2 + value
}
