// The notes to remember.
let tune: number[] = []
// How many of them you have played back.
let played = 0
let yourTurn = false
basic.showIcon(IconNames.EighthNote, 0)

input.onButtonPressed(Button.AB, function () {
    // A new game starts with two notes.
    tune = [Note.C, Note.G]
    playTune()
})

input.onButtonPressed(Button.A, function () {
    if (yourTurn) {
        answer(Note.C)
    }
})

input.onButtonPressed(Button.B, function () {
    if (yourTurn) {
        answer(Note.G)
    }
})

function playTune() {
    yourTurn = false
    for (const note of tune) {
        playNote(note)
        basic.pause(200)
    }
    played = 0
    yourTurn = true
    basic.showString("?", 0)
}

// Too easy? Take the arrows away, and play by ear.
function playNote(note: number) {
    if (note == Note.C) {
        basic.showArrow(ArrowNames.West, 0)
    } else {
        basic.showArrow(ArrowNames.East, 0)
    }
    music.playTone(note, 300)
    basic.clearScreen()
}

function answer(note: number) {
    if (note != tune[played]) {
        lose()
    } else if (played + 1 < tune.length) {
        played += 1
        playNote(note)
    } else {
        yourTurn = false
        playNote(note)
        nextRound()
    }
}

// The tune grows by one note.
function nextRound() {
    basic.showIcon(IconNames.Happy)
    if (Math.randomBoolean()) {
        tune.push(Note.C)
    } else {
        tune.push(Note.G)
    }
    playTune()
}

function lose() {
    yourTurn = false
    basic.showIcon(IconNames.Sad, 0)
    music.playMelody("G F E D C - - -", 300)
    // Your score is the rounds that you got right.
    basic.showNumber(tune.length - 2)
}
