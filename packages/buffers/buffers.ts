// MakeCode gives the radio one handler for each type of packet. Packages send buffers, the type
// that has no blocks there, and share its handler here.
namespace _buffers {
    const takers: ((packet: Buffer) => boolean)[] = []
    let leftOver: (packet: Buffer) => void = null

    /** `take` says whether the packet was one of its own. */
    export function _offerTo(take: (packet: Buffer) => boolean): void {
        takers.push(take)
        radio.onReceivedBuffer(handOut)
    }

    export function _leaveTo(handler: (packet: Buffer) => void): void {
        leftOver = handler
        radio.onReceivedBuffer(handOut)
    }

    /** Real packets always can. On a bench where none do, the packages need no care about it. */
    //% onBench=wiringView.canCollide
    export function _canCollide(): boolean {
        return true
    }

    function handOut(packet: Buffer): void {
        for (const take of takers) {
            if (take(packet)) return
        }
        if (leftOver) leftOver(packet)
    }
}
