function setup() {
    for (let place = 7; place >= 0; place--) {
        setLed(bitRead(code, place), LedMode.On)
        delay(300)
        setLed(bitRead(code, place), LedMode.Off)
        delay(200)
    }
}
