onButtonPressed(0, function () {
    addBit(0)
})

onButtonPressed(1, function () {
    addBit(1)
})

function addBit(value: number) {
    presses += 1
}
