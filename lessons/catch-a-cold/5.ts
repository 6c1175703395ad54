function cough() {
    radio.sendString("germ")
    coughs += 1
    if (coughs == 10) {
        ill = false
    }
}
