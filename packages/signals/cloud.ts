// A message is one cloud event, whose data has the fields `owner`, `slot` and `data`.
/* eslint-disable @typescript-eslint/no-explicit-any -- MakeCode's language has no `unknown`. */
namespace signals {
    const EVENT = "glowbench-signal"

    export function _send(owner: string, slot: string, data: any): void {
        cloud.publish(EVENT, { owner: owner, slot: slot, data: data })
    }

    export function _listen(): void {
        cloud.onCommand(EVENT, function (message: any) {
            if (!message || typeof message != "object" || Array.isArray(message)) return
            _deliver(message.owner, message.slot, message.data)
        })
    }
}
