// The same group as the board at the door.
radio.setGroup(7)
basic.showIcon(IconNames.Asleep, 0)

radio.onReceivedString(function (message) {
    // This board rings when a message comes.
    basic.showIcon(IconNames.Surprised, 0)
    music.playTone(Note.E5, 400)
    music.playTone(Note.C5, 800)
    basic.showIcon(IconNames.Asleep)
})
