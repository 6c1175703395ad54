// Signals and slots, in the devices' own TypeScript. MakeCode's compiler takes the same text.
// A signal's data is `any`, because that language has no `unknown`.
import type { Library } from "../api/declaration";

/**
 * Code that carries signals to other devices. It declares `listen()`, which starts passing what
 * arrives to `deliver`, and `send(owner, slot, data)`.
 */
export type Transport = string;

/** The statements by which the library speaks to the outside. */
interface Hooks {
  readonly pulse: string;
  readonly circle: string;
}

const ON_THE_BENCH: Hooks = {
  pulse:
    "wiringView.pulse(this._owner._name, this._name, slot._ownerName, slot._name, !slot._owner)",
  circle: "wiringView.circle(path)",
};

const ON_A_REAL_DEVICE: Hooks = {
  pulse: "",
  circle: 'throw "The wires go round in a circle: " + path',
};

/** A board can't tell a nested emit from one on another fiber, so a circle shows by its depth. */
const MOST_EMITS_UNDER_WAY = 16;

const OWNER = `
    export class Owner {
        _name: string
        _signals: Signal[]
        _slots: Slot[]
        _destroyed: boolean

        constructor(name: string) {
            this._name = name
            this._signals = []
            this._slots = []
            this._destroyed = false
        }

        signal(name: string): Signal {
            for (const known of this._signals) {
                if (known._name == name) return known
            }
            const signal = new Signal(this, name)
            this._signals.push(signal)
            return signal
        }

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
                if (!listening) listen()
                listening = true
            }
            return slot
        }

        destroy(): void {
            this._destroyed = true
            for (const signal of this._signals) cutAll(signal._wires)
            for (const slot of this._slots) {
                cutAll(slot._wires)
                reachable.removeElement(slot)
            }
        }
    }`;

const SLOT = `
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

    export function remote(owner: string, slot: string): Slot {
        return new Slot(null, owner, slot, function (data: any) {
            send(owner, slot, data)
        })
    }

    function deliver(owner: string, name: string, data: any): void {
        for (const slot of reachable.slice(0)) {
            if (slot._ownerName == owner && slot._name == name && !slot._owner._destroyed) {
                slot._handler(data === undefined || data === null ? {} : data)
            }
        }
    }`;

const WIRE = `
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

    function cutAll(wires: _Wire[]): void {
        while (wires.length > 0) wires[0].cut()
    }`;

function signal(hooks: Hooks): string {
  return `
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

        connect(slot: Slot): void {
            if (this._owner._destroyed || (slot._owner && slot._owner._destroyed)) return
            if (this._wireTo(slot)) return
            const wire = new _Wire(this, slot)
            this._wires.push(wire)
            slot._wires.push(wire)
        }

        disconnect(slot: Slot): void {
            const wire = this._wireTo(slot)
            if (wire) wire.cut()
        }

        emit(data?: any): void {
            if (this._underWay >= ${MOST_EMITS_UNDER_WAY}) this._stopCircle()
            const given = data === undefined || data === null ? {} : data
            // A copy, because a slot may change the wires.
            for (const wire of this._wires.slice(0)) {
                if (!wire.isCut) this._carry(wire, given)
            }
        }

        _carry(wire: _Wire, data: any): void {
            const slot = wire.slot
            ${hooks.pulse}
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
            ${hooks.circle}
        }
    }`;
}

function sourceWith(transport: Transport, hooks: Hooks): string {
  return `namespace signals {
    // The slots that other devices can reach.
    const reachable: Slot[] = []
    // The wires whose slots are running, the latest first.
    const live: _Wire[] = []
    let listening = false
${[OWNER, signal(hooks), SLOT, WIRE, transport].join("\n")}
}
`;
}

export function signalsLibrary(transport: Transport): Library {
  return { namespace: "signals", source: sourceWith(transport, ON_THE_BENCH) };
}

/** The same without the calls that only the bench has, for an export. */
export function realSignalsLibrary(transport: Transport): Library {
  return { namespace: "signals", source: sourceWith(transport, ON_A_REAL_DEVICE) };
}
