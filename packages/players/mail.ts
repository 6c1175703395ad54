// A message is its name and then its number, in two bytes if it fits, cut into parts. Each
// part carries the player that it is for and a count, and is sent again until that player
// answers with the same count. Only then does the next go, so nothing comes twice or out of order.
namespace players {
    // A part's kind is PART plus those of the three below it that hold.
    const ANSWER = 1
    const PART = 8
    const FIRST = 1
    const LAST = 2
    const LONG_NUMBER = 4

    const ADDRESS_BYTES = 3
    const PART_BYTES = 9
    const LONGEST_NAME = 100
    const MOST_UNSENT = 8
    const MOST_UNREAD = 16
    /** Of all boards together. More would spoil so many of each other that fewer got through. */
    const REPEATS_A_TICK = 32
    const SENDER_COUNTS_MS = 1000
    const FEWEST_SENDERS = 4

    export class _Letter {
        bytes: Buffer
        isLong: boolean
        sender: number

        constructor(bytes: Buffer, isLong: boolean, sender: number) {
            this.bytes = bytes
            this.isLong = isLong
            this.sender = sender
        }
    }

    /** What is under way to one player, and from that player. */
    export class _Mail {
        unsent: _Letter[]
        answeredBytes: number
        /** Of the part that waits for its answer, or 0. */
        awaited: number
        lastHeard: number
        heard: Buffer

        constructor() {
            this.unsent = []
            this.answeredBytes = 0
            this.awaited = 0
            this.lastHeard = 0
            this.heard = null
        }
    }

    export let _whenMessage: (name: string, value: number, sender: number) => void = null
    const unread: _Letter[] = []
    let delivering = false
    let partsSent = 0
    let nextInTurn = 0
    let othersSendUntil = 0

    function formatOf(isLong: boolean): NumberFormat {
        return isLong ? NumberFormat.Float64LE : NumberFormat.Int16LE
    }

    function numberBytes(isLong: boolean): number {
        return isLong ? 8 : 2
    }

    function address(player: number, count: number): Buffer {
        const bytes = Buffer.create(ADDRESS_BYTES)
        bytes[0] = player
        bytes.setNumber(NumberFormat.UInt16LE, 1, count)
        return bytes
    }

    function isUnreadFull(): boolean {
        return !!_whenMessage && unread.length >= MOST_UNREAD
    }

    export function _post(to: number[], name: string, value: number): void {
        const text = Buffer.fromUTF8(name)
        if (text.length > LONGEST_NAME) {
            throw "A message's name is longer than " + LONGEST_NAME + " letters"
        }
        const isLong = value << 16 >> 16 != value
        const bytes = text.concat(Buffer.create(numberBytes(isLong)))
        bytes.setNumber(formatOf(isLong), text.length, value)
        const isForMe = to.indexOf(_me) >= 0
        const peers = _peers.filter((peer: _Peer) => peer.player > 0 && to.indexOf(peer.player) >= 0)
        // A quick sender waits for a slow reader. Not for ever: the reader may be waiting for it.
        for (let ticks = 0; ticks < _PATIENCE_TICKS; ticks++) {
            const isBehind = peers.some((peer: _Peer) => peer.mail.unsent.length >= MOST_UNSENT)
            if (!isBehind && !(isForMe && isUnreadFull())) break
            basic.pause(_TICK_MS)
        }
        const letter = new _Letter(bytes, isLong, _me)
        for (const peer of peers) {
            if (to.indexOf(peer.player) < 0) continue
            peer.mail.unsent.push(letter)
            if (!peer.mail.awaited) sendNext(peer)
        }
        if (isForMe) keep(letter)
    }

    /** Uses this board's share of the air, for each waiting player in turn. */
    export function _sendAgain(): void {
        const count = _peers.length
        const isShared = _buffers._canCollide()
        const senders = control.millis() < othersSendUntil ? count + 1 : FEWEST_SENDERS
        let share = isShared ? Math.max(1, Math.idiv(REPEATS_A_TICK, senders)) : count
        if (!isShared) nextInTurn = 0
        for (let i = 0; i < count && share > 0; i++) {
            const peer = _peers[nextInTurn % count]
            nextInTurn = (nextInTurn + 1) % count
            if (peer.mail.unsent.length > 0) share -= 1
            sendNext(peer)
        }
    }

    function sendNext(peer: _Peer): void {
        const mail = peer.mail
        if (!_me || mail.unsent.length == 0) return
        if (!mail.awaited) {
            partsSent = (partsSent % 0xffff) + 1
            mail.awaited = partsSent
        }
        const letter = mail.unsent[0]
        let kind = PART
        if (mail.answeredBytes == 0) kind += FIRST
        if (mail.answeredBytes + PART_BYTES >= letter.bytes.length) kind += LAST
        if (letter.isLong) kind += LONG_NUMBER
        const part = letter.bytes.slice(mail.answeredBytes, PART_BYTES)
        _transmit(kind, address(peer.player, mail.awaited).concat(part))
    }

    export function _takeMail(peer: _Peer, kind: number, body: Buffer): void {
        if (kind >= PART) othersSendUntil = control.millis() + SENDER_COUNTS_MS
        if (body.length < ADDRESS_BYTES || body[0] != _me) return
        const count = body.getNumber(NumberFormat.UInt16LE, 1)
        if (kind == ANSWER) {
            takeAnswer(peer, count)
        } else if (kind >= PART) {
            if (count != peer.mail.lastHeard) {
                if (isUnreadFull()) return
                peer.mail.lastHeard = count
                takePart(peer, kind, body.slice(ADDRESS_BYTES))
            }
            _transmit(ANSWER, address(peer.player, count))
        }
    }

    function takeAnswer(peer: _Peer, count: number): void {
        const mail = peer.mail
        if (!mail.awaited || count != mail.awaited) return
        mail.awaited = 0
        mail.answeredBytes += PART_BYTES
        if (mail.answeredBytes >= mail.unsent[0].bytes.length) {
            mail.unsent.shift()
            mail.answeredBytes = 0
        }
        sendNext(peer)
    }

    function takePart(peer: _Peer, kind: number, part: Buffer): void {
        const mail = peer.mail
        if (kind & FIRST) mail.heard = Buffer.create(0)
        if (!mail.heard || mail.heard.length > LONGEST_NAME + PART_BYTES) return
        mail.heard = mail.heard.concat(part)
        if (!(kind & LAST)) return
        const isLong = (kind & LONG_NUMBER) != 0
        if (mail.heard.length >= numberBytes(isLong)) {
            keep(new _Letter(mail.heard, isLong, peer.player))
        }
        mail.heard = null
    }

    /** Until the program has a handler, the latest ones wait for it. */
    function keep(letter: _Letter): void {
        if (!_whenMessage && unread.length >= MOST_UNREAD) unread.shift()
        unread.push(letter)
        _deliver()
    }

    export function _deliver(): void {
        if (delivering || !_whenMessage) return
        delivering = true
        control.inBackground(function () {
            while (unread.length > 0) {
                const letter = unread.shift()
                const nameBytes = letter.bytes.length - numberBytes(letter.isLong)
                const value = letter.bytes.getNumber(formatOf(letter.isLong), nameBytes)
                _whenMessage(letter.bytes.slice(0, nameBytes).toString(), value, letter.sender)
            }
            delivering = false
        })
    }
}
