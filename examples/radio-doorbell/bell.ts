// The same group as the board at the door.
radio.setGroup(7)
basic.showIcon(IconNames.Asleep, 0)

// This board stands in your room, and rings when a message comes.
radio.onReceivedString(function (receivedString) {
    basic.showIcon(IconNames.Surprised, 0)
    music.playTone(Note.E5, 400)
    music.playTone(Note.C5, 800)
    basic.showIcon(IconNames.Asleep)
})
