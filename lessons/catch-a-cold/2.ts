function cough() {
    radio.sendString("germ")
}
