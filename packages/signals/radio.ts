// A message is the owner, the slot and the data as UTF-8 text, and a checksum of two bytes. Each
// value is a letter for its type, its length and its text, as in `s4:ball`: MakeCode's JSON would
// take a third of the room that a micro:bit V1 has for a program. The message travels in
// radio buffers, each with a header: two marks, the message's id in two bytes, the packet's index
// and the number of packets, which in a repeat has REPEATED added. Boards that send in the same
// instant drown each other out, so each repeats its latest message at moments of chance.
/* eslint-disable @typescript-eslint/no-explicit-any -- MakeCode's language has no `unknown`. */
namespace signals {
    const MARKS = 0x9d53
    const REPEATED = 128
    const HEADER_BYTES = 6
    const PART_BYTES = 13
    const MOST_BYTES = 500
    const MOST_UNFINISHED = 8
    const MOST_WAITING = 20
    const MOST_SENDERS = 64
    const REPEATS = 6
    const REPEAT_GAP_MS = 100

    class _Unfinished {
        id: number
        count: number
        parts: number
        bytes: Buffer

        constructor(id: number, count: number) {
            this.id = id
            this.count = count
            this.parts = 0
            this.bytes = Buffer.create(0)
        }
    }

    const unfinished: _Unfinished[] = []
    const waiting: string[] = []
    let delivering = false
    let offered = false
    let messagesSent = 0
    let latest: Buffer = null
    let repeatsLeft = 0
    /** The id of each sender's latest message that has come. */
    const had: number[] = []

    /** Runs for each radio buffer that is not a signal; a program with slots uses it in place of radio.onReceivedBuffer. */
    //% block="on radio $buffer that is no signal" advanced=true weight=10 group="Receive"
    //% draggableParameters=reporter replacesHandlerOf=radio.onReceivedBuffer
    export function onOtherBuffer(handler: (buffer: Buffer) => void): void {
        _buffers._leaveTo(handler)
        _listen()
    }

    function checksum(bytes: Buffer): number {
        let sum = 1
        for (let i = 0; i < bytes.length; i++) sum = (sum * 257 + bytes[i]) % 65521
        return sum
    }

    function pack(value: any): string {
        let type = (typeof value).charAt(0)
        let text = ""
        if (value === null) {
            type = "u"
        } else if (Array.isArray(value)) {
            type = "a"
            for (const item of value as any[]) text += pack(item)
        } else if (type == "o") {
            for (const key of Object.keys(value)) text += pack(key) + pack(value[key])
        } else {
            text += value
        }
        return type + text.length + ":" + text
    }

    function unpack(text: string): any[] {
        const values: any[] = []
        while (text) {
            const start = text.indexOf(":") + 1
            const length = parseFloat(text.substr(1))
            if (start == 0 || !(length >= 0)) break
            values.push(valueOf(text.charAt(0), text.substr(start, length)))
            text = text.substr(start + length)
        }
        return values
    }

    function valueOf(type: string, text: string): any {
        if (type == "s") return text
        if (type == "n") return parseFloat(text)
        if (type == "b") return text == "true"
        if (type == "a") return unpack(text)
        if (type != "o") return null
        const parts = unpack(text)
        const object: any = {}
        for (let i = 0; i < parts.length; i += 2) object["" + parts[i]] = parts[i + 1]
        return object
    }

    export function _send(owner: string, slot: string, data: any): void {
        const text = Buffer.fromUTF8(pack(owner) + pack(slot) + pack(data))
        if (text.length > MOST_BYTES) {
            throw "A signal for " + owner + "." + slot + " is longer than " + MOST_BYTES + " bytes"
        }
        const message = text.concat(Buffer.create(2))
        message.setNumber(NumberFormat.UInt16BE, text.length, checksum(text))
        messagesSent += 1
        latest = message
        transmit(0)
        if (repeatsLeft == 0 && _buffers._canCollide()) control.inBackground(repeat)
        repeatsLeft = REPEATS
    }

    function repeat(): void {
        // `randint` would change the numbers that the program itself draws.
        let chance = control.deviceSerialNumber() + messagesSent
        while (repeatsLeft > 0) {
            chance = (chance & 0xffff) * 1103 % 65521
            basic.pause(REPEAT_GAP_MS + (chance & 0xff))
            transmit(REPEATED)
            repeatsLeft -= 1
        }
    }

    function transmit(mark: number): void {
        const message = latest
        const count = Math.idiv(message.length + PART_BYTES - 1, PART_BYTES)
        const header = Buffer.create(HEADER_BYTES)
        header.setNumber(NumberFormat.UInt16BE, 0, MARKS)
        header.setNumber(NumberFormat.UInt16BE, 2, (control.deviceSerialNumber() + messagesSent) & 0xffff)
        header[5] = count + mark
        for (let index = 0; index < count; index++) {
            header[4] = index
            radio.sendBuffer(header.concat(message.slice(index * PART_BYTES, PART_BYTES)))
            // A board keeps only four packets that it has not read.
            basic.pause(2)
        }
    }

    export function _listen(): void {
        if (offered) return
        offered = true
        _buffers._offerTo(function (packet: Buffer) {
            const isSignal = packet.length > HEADER_BYTES && packet.getNumber(NumberFormat.UInt16BE, 0) == MARKS
            if (isSignal) collect(packet)
            return isSignal
        })
    }

    function takeUnfinished(id: number): _Unfinished {
        for (let i = 0; i < unfinished.length; i++) {
            if (unfinished[i].id == id) return unfinished.removeAt(i)
        }
        return null
    }

    function collect(packet: Buffer): void {
        const id = packet.getNumber(NumberFormat.UInt16BE, 2)
        const index = packet[4]
        const isRepeat = packet[5] >= REPEATED
        const count = packet[5] % REPEATED
        if (isRepeat && had.indexOf(id) >= 0) return
        let message = takeUnfinished(id)
        // A repeat fills in what the packets before it left out.
        if (index == 0 && !(isRepeat && message)) message = new _Unfinished(id, count)
        if (!message || message.count != count) return
        if (message.parts == index) {
            message.parts += 1
            message.bytes = message.bytes.concat(packet.slice(HEADER_BYTES))
        }
        if (message.parts == count) {
            accept(message.bytes, id)
        } else if (message.bytes.length < MOST_BYTES + 2) {
            unfinished.push(message)
            if (unfinished.length > MOST_UNFINISHED) unfinished.shift()
        }
    }

    function accept(message: Buffer, id: number): void {
        if (message.length <= 2 || waiting.length >= MOST_WAITING) return
        const text = message.slice(0, message.length - 2)
        if (checksum(text) != message.getNumber(NumberFormat.UInt16BE, text.length)) return
        had.removeElement(id - 1)
        had.push(id)
        if (had.length > MOST_SENDERS) had.shift()
        waiting.push(text.toString())
        if (delivering) return
        delivering = true
        // On a fiber of their own, slow slots don't hold up the radio.
        control.inBackground(function () {
            while (waiting.length > 0) {
                const parts = unpack(waiting.shift())
                _deliver(parts[0], parts[1], parts[2])
            }
            delivering = false
        })
    }
}
