import { keyOfWords, words, type Words } from "../words";
import type { Terminal } from "../world/wires";

export function shortCircuit(a: Terminal, b: Terminal, isByProgram: boolean): Words {
  const ends = { pin: a.pin, device: a.device, otherPin: b.pin, otherDevice: b.device };
  return isByProgram
    ? words(
        "Short circuit! {pin} of device {device} is wired to {otherPin} of device {otherDevice}, and they are set to different levels. That can harm real boards. Let one end only read, or move the lead.",
        ends,
      )
    : words(
        "Short circuit! {pin} of device {device} is wired to {otherPin} of device {otherDevice}. That can harm real boards. Take the lead off.",
        ends,
      );
}

/** The two pins, if the warning is one of a short circuit. */
export function shortedPins(message: Words): [Terminal, Terminal] | undefined {
  if (!("id" in message) || !message.values) return undefined;
  const { pin, device, otherPin, otherDevice } = message.values as Record<string, string>;
  const ends: [Terminal, Terminal] = [
    { device, pin },
    { device: otherDevice, pin: otherPin },
  ];
  const key = keyOfWords(message);
  const isShort = [true, false].some((by) => keyOfWords(shortCircuit(...ends, by)) === key);
  return isShort ? ends : undefined;
}
