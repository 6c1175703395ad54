radio.setGroup(3)
let ill = false
let strength = 0
let coughs = 0

basic.forever(function () {
    if (ill) {
        basic.showIcon(IconNames.Ghost)
        cough()
    } else {
        basic.showIcon(IconNames.Happy)
    }
})

function cough() {
}
