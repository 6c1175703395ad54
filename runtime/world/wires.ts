// Leads between pins, as a project writes them: `["1:P1", "2:P2"]`.
import { words, type Words } from "../words";

/** A wire's two ends, each as `DEVICE:PIN`. */
type Ends = readonly [from: string, to: string];

/** One place to clip a lead to. */
export interface Terminal {
  readonly device: string;
  /** In capitals, as its kind lists it: "P1", "3V", "GND". */
  readonly pin: string;
}

/** What a wire needs to know of a kind of device. */
export interface Clippable {
  readonly name: Words;
  readonly terminals?: readonly string[];
}

export const SUPPLY = "3V";
export const GROUND = "GND";

/** What the lead on a pin carries. A device's view lists one for each, under `clips`. */
export type ClipView = {
  readonly pin: string;
  /** From 0 to 1023, averaged over time. */
  readonly level: number;
  /** An output, a supply or a ground sets the level, so nothing done by hand can. */
  readonly driven: boolean;
  readonly shorted: boolean;
};

/** A device's id may hold colons, and a pin's name never does. */
export function parseEnd(end: string): Terminal | undefined {
  const colon = end.lastIndexOf(":");
  const pin = end.slice(colon + 1).toUpperCase();
  return colon > 0 && pin ? { device: end.slice(0, colon), pin } : undefined;
}

export function formatEnd({ device, pin }: Terminal): string {
  return `${device}:${pin}`;
}

export function isOnDevice(wire: Ends, device: string): boolean {
  return wire.some((end) => parseEnd(end)?.device === device);
}

/** Why the wire can't be there, if it can't. `kindOf` gives nothing for a device that is missing. */
export function objectionToWire(
  wire: Ends,
  kindOf: (device: string) => Clippable | undefined,
): Words | undefined {
  const [from, to] = wire;
  const reason =
    objectionToEnd(from, kindOf) ??
    objectionToEnd(to, kindOf) ??
    (formatEnd(parseEnd(from)!) === formatEnd(parseEnd(to)!)
      ? words("Both of its ends are on the same pin.")
      : undefined);
  return (
    reason && words("The wire from “{from}” to “{to}” is left out. {reason}", { from, to, reason })
  );
}

function objectionToEnd(
  end: string,
  kindOf: (device: string) => Clippable | undefined,
): Words | undefined {
  const terminal = parseEnd(end);
  if (!terminal) return words("Write each end as a device and a pin, as in “1:P1”.");
  const { device, pin } = terminal;
  const kind = kindOf(device);
  if (!kind) return words("There is no device “{device}”.", { device });
  if (kind.terminals?.includes(pin)) return undefined;
  return kind.terminals
    ? words("Device “{device}” has no pin “{pin}”. Its pins are {list}.", {
        device,
        pin,
        list: kind.terminals.join(", "),
      })
    : words("Device “{device}” is a {kind}, which has no pins for a lead.", {
        device,
        kind: kind.name,
      });
}
