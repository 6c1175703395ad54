// Who plays. Each packet begins with a mark, its kind, the board's serial number and its player
// number, which is 0 while it joins. A board that joins listens for a second, lets those with
// lower serial numbers choose first, and takes the lowest number that is free.
//
// Joining and leaving each rest on 20 packets. If 3 in 10 are lost, all 20 are once in 30 billion.
// Time is counted in ticks, so a board that was kept busy doesn't think that the others have left.
namespace players {
    export const _HEADER_BYTES = 7
    export const _TICK_MS = 50
    export const _PATIENCE_TICKS = 80
    const MARK = 0x9e
    const HELLO = 0x50
    const KINDS = 16
    const JOINING_TICKS = 20
    const TICKS_A_HELLO = 4
    const MOST_PLAYERS = 50
    const MOST_NEWS = 2 * MOST_PLAYERS

    export class _Peer {
        serial: number
        player: number
        silentTicks: number
        mail: _Mail

        constructor(serial: number) {
            this.serial = serial
            this.player = 0
            this.silentTicks = 0
            this.mail = new _Mail()
        }
    }

    export const _peers: _Peer[] = []
    export let _me = 0
    export let _whenJoined: (player: number) => void = null
    export let _whenLeft: (player: number) => void = null
    const news: (() => void)[] = []
    let telling = false
    let started = false
    let settled = false
    let ticks = 0

    export function _start(): void {
        if (started) return
        started = true
        _buffers._offerTo(receive)
        control.inBackground(function () {
            while (true) {
                tick()
                // Boards that keep in step would talk over each other every time.
                basic.pause(_TICK_MS + randint(-15, 15))
            }
        })
    }

    /** Waits until this board has its number, and so have those that joined with it. */
    export function _settle(): void {
        _start()
        while (!settled) basic.pause(10)
    }

    /** Of all who play, lowest first. */
    export function _numbers(): number[] {
        const numbers = _me ? [_me] : []
        for (const peer of _peers) {
            if (peer.player && numbers.indexOf(peer.player) < 0) numbers.push(peer.player)
        }
        return numbers.sort((a: number, b: number) => a - b)
    }

    /** On a fiber of their own, slow handlers don't hold up the radio. */
    export function _tell(handler: (player: number) => void, player: number): void {
        if (!handler || news.length >= MOST_NEWS) return
        news.push(() => handler(player))
        if (telling) return
        telling = true
        control.inBackground(function () {
            while (news.length > 0) news.shift()()
            telling = false
        })
    }

    /** `kind` is from 1 to 15. */
    export function _transmit(kind: number, body: Buffer): void {
        const header = Buffer.create(_HEADER_BYTES)
        header[0] = MARK
        header[1] = HELLO + kind
        header.setNumber(NumberFormat.Int32LE, 2, control.deviceSerialNumber())
        header[6] = _me
        radio.sendBuffer(body ? header.concat(body) : header)
    }

    function comesFirst(peer: _Peer): boolean {
        return peer.serial < control.deviceSerialNumber()
    }

    /** `peer` is null for this board. Two may hold one number for a moment, and count as one. */
    function renumber(peer: _Peer, player: number): void {
        const before = _numbers()
        const old = peer ? peer.player : _me
        if (peer) {
            peer.player = player
            peer.mail = new _Mail()
        } else {
            _me = player
        }
        if (old && _numbers().indexOf(old) < 0) _tell(_whenLeft, old)
        if (player && before.indexOf(player) < 0) _tell(_whenJoined, player)
    }

    function tick(): void {
        ticks += 1
        for (const peer of _peers.slice(0)) {
            peer.silentTicks += 1
            if (peer.silentTicks <= _PATIENCE_TICKS) continue
            renumber(peer, 0)
            _peers.removeElement(peer)
        }
        const joining = _peers.filter((peer: _Peer) => !peer.player)
        if (!_me && ticks > JOINING_TICKS && !joining.some(comesFirst)) {
            const taken = _numbers()
            let free = 1
            while (taken.indexOf(free) >= 0) free += 1
            renumber(null, free)
        }
        const allHaveNumbers = _me > 0 && joining.length == 0
        if (allHaveNumbers) settled = true
        if (!allHaveNumbers || ticks % TICKS_A_HELLO == 0) _transmit(0, null)
        _sendAgain()
    }

    function receive(packet: Buffer): boolean {
        if (packet.length < _HEADER_BYTES || packet[0] != MARK) return false
        const kind = packet[1] - HELLO
        if (kind < 0 || kind >= KINDS) return false
        const serial = packet.getNumber(NumberFormat.Int32LE, 2)
        let peer = _peers.find((known: _Peer) => known.serial == serial)
        if (!peer) {
            if (_peers.length + 1 >= MOST_PLAYERS) return true
            peer = new _Peer(serial)
            _peers.push(peer)
        }
        peer.silentTicks = 0
        if (peer.player != packet[6]) renumber(peer, packet[6])
        // Two games have come into range of each other.
        if (_me && peer.player == _me && comesFirst(peer)) {
            renumber(null, 0)
            settled = false
            ticks = 0
        }
        if (kind && peer.player) _takeMail(peer, kind, packet.slice(_HEADER_BYTES))
        return true
    }
}
