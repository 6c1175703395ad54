// Programs that ask the board's library about its edges. Each `say` is one answer.

/** A fiber that prints gives way on the board, so answers are collected first and printed by `flush`. */
const HELPERS = `
let answers: string[] = []
function say(answer: any) { answers.push("" + answer) }
function flush(topic: string) {
    for (let i = 0; i < answers.length; i++) console.log(topic + " " + i + ": " + answers[i])
    answers = []
}
function screen() {
    let text = ""
    for (let y = 0; y < 5; y++) {
        for (let x = 0; x < 10; x++) {
            const level = led.pointBrightness(x, y)
            text += level == 0 ? "." : level == 255 ? "#" : "(" + level + ")"
        }
        text += "/"
    }
    say(text)
}
let trail = ""
function mark(text: string) { trail += text }
function settle(ms: number) { basic.pause(ms); say(trail); trail = "" }
function rearm() { control.onEvent(4006, 1, () => { mark("("); rearm(); basic.pause(20); mark(")") }) }
let nothing: number = undefined`;

export function programOf(topics: Record<string, string>) {
  const parts = Object.entries(topics).map(
    ([topic, body]) => `function ask_${topic}() {\n${body}\n}\nask_${topic}()\nflush("${topic}")`,
  );
  return [HELPERS, ...parts, 'console.log("end")'].join("\n");
}

export const displayAndEvents = {
  edges: `
    for (const x of [-1, -0.5, 4.9, 5, 9, 10, 65537, NaN]) { led.plot(x, 1); say(led.pointBrightness(x, 1)) }
    led.toggle(7, 0); led.toggle(-1, 0); screen()
    for (const level of [40, 256, -1, 0.9, 200.7]) { led.setBrightness(level); say(led.brightness()) }
    led.plotBrightness(0, 0, 300); say(led.displayMode())
    led.plotBrightness(1, 0, 250); say(led.displayMode()); screen()
    say(led.screenshot().width() + " " + led.screenshot().pixelBrightness(1, 0))
    led.setBrightness(255); basic.clearScreen(); screen()
    led.plotBarGraph(3, 10); screen(); say(led.barGraphToConsole)
    led.plotBarGraph(0.1 + 0.2, 0, true); led.plotBarGraph(-2, 0, undefined); screen()`,
  images: `
    const image = images.createImage(\`# . #
        . # .
        # # .\`)
    for (const level of [300, -1, 256, 7.9]) { image.setPixelBrightness(1, 0, level); say(image.pixelBrightness(1, 0)) }
    say(image.pixelBrightness(3, 0) + " " + image.pixel(0, -1) + " " + image.pixel(65536, 0))
    for (const offset of [0, 1, -3, -8, 3, 1.9]) { led.plotAll(); image.plotImage(offset); screen(); basic.clearScreen() }
    image.plotFrame(-1.5); screen(); image.showFrame(-2, 0); screen()
    basic.clearScreen(); image.showImage(0, -1); screen()
    const wide = images.createBigImage(\`# . . # # . # . # #
        . # . . # # . . . #\`)
    wide.showImage(0, 10); screen()
    for (const step of [1, 2, 3, 5, 7, 11, 0]) {
        led.plotAll(); wide.scrollImage(step, 10); screen()
        led.plotAll(); image.scrollImage(step, 10); screen()
    }
    basic.clearScreen(); wide.scrollImage(1, 0); screen()
    control.inBackground(() => { wide.scrollImage(-1, 10); mark("over") })
    settle(400); screen(); led.stopAnimation(); settle(20)`,
  texts: `
    for (const text of ["A", "\\n", "ä", "ab", "", "~"]) { led.plotAll(); led.plot(9, 0); basic.showString(text, 6); screen() }
    const start = control.millis()
    basic.showNumber(7, nothing); basic.showLeds(\`#\`, 65536 + 6); basic.pause(1 / 0); basic.pause(-5)
    say(control.millis() - start < 100)
    led.plot(0, 4); control.inBackground(() => { basic.showString(null, 30); mark("over") }); settle(400); settle(800)
    basic.showNumber(0.999, 6); screen(); basic.showNumber(-0.001, 6); screen()`,
  turns: `
    const show = (name: string, ms: number) => { basic.showString(name, ms); mark(name + (led.point(0, 0) ? "+" : "-")) }
    control.inBackground(() => { show("B", 30); show("D", 30) })
    control.inBackground(() => { show("A", 30); show("C", 30) })
    control.inBackground(() => show("E", 30))
    settle(1000)
    control.inBackground(() => show("B", 30))
    control.inBackground(() => { basic.plotLeds(\`.\`); mark("plotted") })
    control.inBackground(() => show("D", 30))
    settle(600); show("A", 6); settle(300)
    for (const name of ["B", "A", "D"]) control.inBackground(() => show(name, 100))
    settle(50); led.stopAnimation(); settle(100); settle(1200)
    led.enable(false); control.inBackground(() => show("B", 6)); settle(200); led.enable(true); settle(200)`,
  queue: `
    let count = 0
    control.onEvent(4000, 1, () => { count++; basic.pause(20) })
    for (const rounds of [1, 1, 3]) {
        count = 0
        for (let round = 0; round < rounds; round++) {
            for (let i = 0; i < 12; i++) { control.raiseEvent(4000, 1); control.raiseEvent(4000, 2) }
            basic.pause(1)
        }
        basic.pause(600); say(count)
    }
    for (const flags of [EventFlags.DropIfBusy, EventFlags.Reentrant, EventFlags.QueueIfBusy]) {
        control.onEvent(4001, 1, () => { mark("(" + flags); basic.pause(30); mark(")") }, flags)
        control.raiseEvent(4001, 1); control.raiseEvent(4001, 1); settle(150)
    }`,
  order: `
    control.onEvent(4002, 0, () => mark("any" + control.eventValue()))
    control.onEvent(4002, 1, () => { mark("one"); control.inBackground(() => mark("child")) })
    control.inBackground(() => { control.waitForEvent(4002, 0); mark("woken") })
    basic.pause(10)
    control.raiseEvent(4002, 1); control.raiseEvent(4002, 65538); say(control.eventValue())
    control.raiseEvent(4002, 3, EventCreationMode.CreateOnly)
    control.inBackground(() => mark("background")); settle(30)
    control.onEvent(4002, 0, () => mark("all")); control.raiseEvent(4002, 1); settle(30)
    control.raiseEvent(4003, 1); control.onEvent(4003, 1, () => mark("early")); settle(30)
    control.raiseEvent(4003, 1); control.onEvent(4003, 1, () => { mark("old"); basic.pause(60); mark("done") })
    control.raiseEvent(4003, 1); basic.pause(20)
    control.onEvent(4003, 1, () => mark("new")); control.raiseEvent(4003, 1); settle(200)
    control.onEvent(4004, 1, () => { mark("in"); basic.pause(20); mark("out"); control.inBackground(() => mark("1")); control.inBackground(() => mark("2")) })
    control.raiseEvent(4004, 1); control.raiseEvent(4004, 1); settle(100)`,
  again: `
    control.onEvent(4005, 1, () => { mark("outer"); control.onEvent(4005, 1, () => mark("inner")) })
    control.raiseEvent(4005, 1); settle(20)
    rearm(); control.raiseEvent(4006, 1); control.raiseEvent(4006, 1); settle(100)
    control.onEvent(4007, 1, () => { control.inBackground(() => control.raiseEvent(4007, 2)); control.waitForEvent(4007, 2); mark("heard") })
    control.raiseEvent(4007, 1); settle(20); control.raiseEvent(4007, 2); settle(20)`,
  timers: `
    say(control.allocateNotifyEvent())
    let ready = false
    control.inBackground(() => { pauseUntil(() => ready); mark("first") })
    basic.pause(25)
    control.inBackground(() => { pauseUntil(() => ready); mark("second") })
    basic.pause(40); ready = true; settle(150)
    for (let i = 0; i < 2; i++) { say(control.setInterval(() => mark("once"), 10, control.IntervalMode.Timeout)); settle(50) }
    const id = control.setInterval(() => mark("tick"), 60, control.IntervalMode.Interval)
    basic.pause(150); control.clearInterval(id, control.IntervalMode.Interval); settle(150)
    for (const version of ["1.2", "1.x", "1.2.1", "v1", "1.2x"]) say(control.compareVersion(version, "1.2"))`,
};

export const gameAndMusic = {
  sprites: `
    const one = game.createSprite(1.5, 9), two = game.createSprite(1, 4)
    screen(); say(one.isTouching(two) + " " + one.x() + " " + one.blink())
    one.changeBlinkBy(100); say(one.get(LedSpriteProperty.Blink))
    two.setBrightness(11); screen(); two.setX(NaN); two.setBrightness(NaN); screen(); two.delete()
    for (let turn = -405; turn < 450; turn += 110) {
        one.goTo(3, 1); one.setDirection(turn)
        for (let i = 0; i < 4; i++) { one.move(1); one.ifOnEdgeBounce(); mark(" " + one.x() + one.y() + one.direction()) }
        settle(0)
    }
    control.inBackground(() => { basic.showString("A", 40); mark("shown") })
    basic.pause(1); one.move(1); mark("moved"); settle(300)
    game.pause(); game.startStopwatch(); game.startCountdown(600); basic.pause(1000); say(game.isGameOver())`,
  music: `
    for (const tempo of [0, 0.5, 77.7, 70000]) { music.setTempo(tempo); say([music.tempo(), music.beat(), music.beat(BeatFraction.Sixteenth), music.beat(BeatFraction.Breve)].join()) }
    for (let octave = -1; octave < 10; octave++) {
        for (let note = 0; note <= 13; note++) mark(" " + music.getFrequencyForNote(octave, note))
        settle(0)
    }
    music.setPlayTone((hertz, ms) => mark(" " + hertz + ":" + ms))
    music.playMelody("C5 bb# x 3e:0 r:2 g#b2:12 Cd-", 100); settle(20)`,
  pins: `
    pins.digitalWritePin(DigitalPin.P1, 1); say(pins.digitalReadPin(DigitalPin.P1))
    pins.setPull(DigitalPin.P1, PinPullMode.PullUp); pins.digitalWritePin(DigitalPin.P1, 0); say(pins.digitalReadPin(DigitalPin.P1))
    say(pins.analogReadPin(AnalogPin.P8) + " " + convertToText(pins.map(1, 0, 3, 10, 0)) + " " + pins.map(1, 2, 2, 0, 4))
    input.lightLevel(); say(led.displayMode())`,
};

export const bytes = {
  numbers: `
    for (const at of [-1, -0.5, 2, 3, 5]) {
        const bytes = Buffer.fromArray([1, 2, 3, 4])
        say(bytes.getNumber(NumberFormat.UInt16BE, at))
        bytes.setNumber(NumberFormat.Int16LE, at, -258.9); bytes.setUint8(at + 1, 300); say(bytes.toHex())
    }
    say(Buffer.pack("<bHx2B>if", [-129, 65537, 1.9, -1, 3e9, 0.1]).toHex())
    say(hex\`0102030405\`.unpack("HHH").join() + " " + hex\`0102030405\`.toArray(NumberFormat.Int16BE).join())
    say(msgpack.packNumberArray([-31, -32, -128, 128, 65536, 3e9, 0.5]).toHex())
    say(msgpack.unpackNumberArray(hex\`05c1cd01\`).join())
    for (const bits of [0, 1, 8, 31, 32]) say(hex\`0102ff\`.hash(bits))`,
  spans: `
    for (const span of [[1, 2], [1, 9], [-1, 2], [6, -1], [1.9, 2.9], [2, 0], [1, -1], [1, nothing]]) {
        let text = Buffer.fromArray([1, 2, 3, 4, 5]).slice(span[0], span[1]).toHex()
        for (let call = 0; call < 6; call++) {
            const bytes = Buffer.fromArray([1, 2, 3, 4, 5])
            if (call == 0) bytes.fill(265, span[0], span[1])
            else if (call == 1) bytes.write(span[0], hex\`0a0b0c\`)
            else if (call == 2) bytes.rotate(-7, span[0], span[1])
            else bytes.shift([1, -1, 2][call - 3], span[0], span[1])
            text += " " + bytes.toHex()
        }
        say(text)
    }
    say(Buffer.fromArray([1, 2, 3, 4, 5]).slice(-4).toHex())
    say(hex\`010002\`.indexOf(Buffer.create(0)) + " " + Buffer.create(-1).isReadOnly() + " " + hex\`01\`.slice().isReadOnly())`,
  characters: `
    say(Buffer.fromUTF8("größe").toHex() + " " + hex\`41c3a400ff\`.toString().length)
    say(Buffer.chunkedFromUTF8("äöüäö", 3).map(chunk => chunk.toHex()).join())
    for (const text of ["0aFf", "0g", "", "YQ==", "YQ", "YWI", "Y", "YQ=", "YQ=A", "YQ==YQ==", "-_-_", "YWI=YWI="]) {
        try { say(Buffer.fromHex(text).toHex()) } catch (e) { say(e) }
        try { say(Buffer.fromBase64(text).toHex()) } catch (e) { say(e) }
    }
    const packet = radio.RadioPacket.mkPacket(radio.PACKET_TYPE_VALUE)
    for (const name of ["größer als", null]) { packet.stringPayload = name; say(packet.data.slice(13, 9).toHex()) }
    say(Buffer.fromUTF8(undefined).length)
    serial.writeNumber(nothing); serial.writeNumber(1 / 3); serial.writeString(null); serial.writeNumbers([0.1 + 0.2, 1e21])
    serial.writeValue("", 2 / 3); say(convertToText(0.1 * 3))`,
};
