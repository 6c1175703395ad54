// Signals and slots. One other file carries signals to other devices, with `_send` and `_listen`.
/* eslint-disable @typescript-eslint/no-explicit-any -- MakeCode's language has no `unknown`. */

//% block="Signals" color="#8a3b12" advanced=true
//% groups='["Things", "Connections", "Send"]'
namespace signals {
    // A board can't tell a nested emit from one on another fiber, so a circle shows by its depth.
    const MOST_EMITS_UNDER_WAY = 16
    // The slots that other devices can reach.
    const reachable: Slot[] = []
    // The wires whose slots are running, the latest first.
    const live: _Wire[] = []
    let listening = false

    /** A thing in a game, which has signals and slots. */
    export class Owner {
        _name: string
        _signals: Signal[]
        _slots: Slot[]
        _destroyed: boolean

        /** Makes a thing with a name. */
        //% block="new thing called $name" name.defl=ball blockSetVariable=thing weight=90
        //% group="Things"
        constructor(name: string) {
            this._name = name
            this._signals = []
            this._slots = []
            this._destroyed = false
        }

        /** The thing's signal of this name: its way to say that something has happened. */
        //% block="signal $name of $this" name.defl=hit blockSetVariable=signal weight=80
        //% group="Things"
        signal(name: string): Signal {
            for (const known of this._signals) {
                if (known._name == name) return known
            }
            const signal = new Signal(this, name)
            this._signals.push(signal)
            return signal
        }

        /** Gives the thing a slot: something that it does when a signal reaches it. */
        //% block="slot $name of $this $data" name.defl=reset blockSetVariable=slot weight=70
        //% group="Things"
        //% draggableParameters=reporter replacesHandlerOf=signals.Owner.slot
        slot(name: string, handler: (data: any) => void): Slot {
            for (const known of this._slots) {
                if (known._name == name) {
                    known._handler = handler
                    return known
                }
            }
            const slot = new Slot(this, this._name, name, handler)
            this._slots.push(slot)
            if (!this._destroyed) {
                reachable.push(slot)
                if (!listening) _listen()
                listening = true
            }
            return slot
        }

        /** Cuts every wire to and from the thing, for good. */
        //% block="destroy $this" weight=20
        //% group="Things"
        destroy(): void {
            this._destroyed = true
            for (const signal of this._signals) cutAll(signal._wires)
            for (const slot of this._slots) {
                cutAll(slot._wires)
                reachable.removeElement(slot)
            }
        }
    }

    /** Where wires start. */
    export class Signal {
        _owner: Owner
        _name: string
        _wires: _Wire[]
        _underWay: number

        constructor(owner: Owner, name: string) {
            this._owner = owner
            this._name = name
            this._wires = []
            this._underWay = 0
        }

        /** Lays a wire from the signal to a slot, unless there is one already. */
        //% block="connect $this to $slot" weight=50
        //% group="Connections"
        connect(slot: Slot): void {
            if (this._owner._destroyed || (slot._owner && slot._owner._destroyed)) return
            if (this._wireTo(slot)) return
            const wire = new _Wire(this, slot)
            this._wires.push(wire)
            slot._wires.push(wire)
        }

        /** Cuts the wire from the signal to a slot. */
        //% block="disconnect $this from $slot" weight=40
        //% group="Connections"
        disconnect(slot: Slot): void {
            const wire = this._wireTo(slot)
            if (wire) wire.cut()
        }

        /** Runs each slot that is wired to the signal, in the order in which they were connected. */
        //% block="emit $this with $data" data.defl="{ team: 1 }" givesTurn weight=60
        //% group="Send"
        emit(data?: any): void {
            if (this._underWay >= MOST_EMITS_UNDER_WAY) this._stopCircle()
            const given = orEmpty(data)
            // A copy, because a slot may change the wires.
            for (const wire of this._wires.slice(0)) {
                if (!wire.isCut) this._carry(wire, given)
            }
        }

        _carry(wire: _Wire, data: any): void {
            const slot = wire.slot
            showPulse(this._owner._name, this._name, slot._ownerName, slot._name, !slot._owner)
            this._underWay += 1
            live.unshift(wire)
            try {
                slot._handler(data)
            } finally {
                this._underWay -= 1
                live.removeElement(wire)
            }
        }

        _wireTo(slot: Slot): _Wire {
            for (const wire of this._wires) {
                if (wire.slot._is(slot)) return wire
            }
            return null
        }

        _label(): string {
            return this._owner._name + "." + this._name
        }

        _stopCircle(): void {
            let path = this._label()
            for (const wire of live) {
                path = wire.signal._label() + " -> " + wire.slot._ownerName + "." + wire.slot._name + " -> " + path
                if (wire.signal === this) break
            }
            stopCircle(path)
        }
    }

    //% onBench=wiringView.pulse
    function showPulse(owner: string, signal: string, slotOwner: string, slot: string, remote: boolean): void {
    }

    //% onBench=wiringView.circle
    function stopCircle(path: string): void {
        throw "The wires go round in a circle: " + path
    }

    /** Where wires end. */
    export class Slot {
        // null if the slot is on other devices
        _owner: Owner
        _ownerName: string
        _name: string
        _handler: (data: any) => void
        _wires: _Wire[]

        constructor(owner: Owner, ownerName: string, name: string, handler: (data: any) => void) {
            this._owner = owner
            this._ownerName = ownerName
            this._name = name
            this._handler = handler
            this._wires = []
        }

        _is(other: Slot): boolean {
            return this._owner === other._owner && this._ownerName == other._ownerName && this._name == other._name
        }
    }

    /** The slot of a thing on every other device, to connect a signal to. */
    //% block="slot $slot of $owner on other devices" owner.defl=scoreboard slot.defl=add weight=30
    //% group="Connections"
    export function remote(owner: string, slot: string): Slot {
        return new Slot(null, owner, slot, function (data: any) {
            _send(owner, slot, data)
        })
    }

    export function _deliver(owner: string, name: string, data: any): void {
        for (const slot of reachable.slice(0)) {
            if (slot._ownerName == owner && slot._name == name && !slot._owner._destroyed) {
                slot._handler(orEmpty(data))
            }
        }
    }

    export class _Wire {
        signal: Signal
        slot: Slot
        isCut: boolean

        constructor(signal: Signal, slot: Slot) {
            this.signal = signal
            this.slot = slot
            this.isCut = false
        }

        cut(): void {
            this.isCut = true
            this.signal._wires.removeElement(this)
            this.slot._wires.removeElement(this)
        }
    }

    function orEmpty(data: any): any {
        return data === undefined || data === null ? {} : data
    }

    function cutAll(wires: _Wire[]): void {
        while (wires.length > 0) wires[0].cut()
    }
}
