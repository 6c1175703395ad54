// This board stays indoors, and writes down what it hears.
let thermometer = neopixel.create(DigitalPin.P0, 12, NeoPixelMode.RGB)
let sunshine = 0
radio.setGroup(25)
basic.showIcon(IconNames.House, 0)

radio.onReceivedValue(function (name, value) {
    if (name == "sun") {
        sunshine = value
    } else {
        // The temperature comes last, so the row is complete.
        datalogger.log(datalogger.createCV("outside", value), datalogger.createCV("inside", input.temperature()), datalogger.createCV("sunshine", sunshine))
        thermometer.showBarGraph(Math.max(0, value), 40)
    }
})

input.onButtonPressed(Button.B, function () {
    // Start a new table.
    datalogger.deleteLog()
})
