import type { Transport } from "./library";

/** A message is one cloud event, whose data has the fields `owner`, `slot` and `data`. */
export const cloudTransport: Transport = `
    const EVENT = "glowbench-signal"

    function send(owner: string, slot: string, data: any): void {
        cloud.publish(EVENT, { owner: owner, slot: slot, data: data })
    }

    function listen(): void {
        cloud.onCommand(EVENT, function (message: any) {
            if (!message || typeof message != "object" || Array.isArray(message)) return
            deliver(message.owner, message.slot, message.data)
        })
    }`;
