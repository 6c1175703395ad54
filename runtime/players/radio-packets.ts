// Reads the packets of `packages/players`, for the log of messages.

const MARK = 0x9e;
const kinds = { hello: 0x50, answer: 0x51, firstOfParts: 0x58, lastOfParts: 0x5f } as const;
/** A message in one part, whose number has two bytes. */
const WHOLE = 0x5b;
const at = { from: 6, to: 7, part: 10 } as const;

export type PlayersPacket =
  /** `from` is 0 while a board joins. */
  | { readonly kind: "hello"; readonly from: number }
  | { readonly kind: "answer" | "part"; readonly to: number }
  | { readonly kind: "whole"; readonly to: number; readonly name: string; readonly value: number };

export function playersPacketIn(given: readonly unknown[]): PlayersPacket | undefined {
  const [mark, kind] = given;
  if (mark !== MARK || typeof kind !== "number" || given.length <= at.from) return undefined;
  const bytes = Uint8Array.from(given, Number);
  if (kind === kinds.hello) return { kind: "hello", from: bytes[at.from] };
  if (bytes.length < at.part) return undefined;
  const to = bytes[at.to];
  if (kind === kinds.answer) return { kind: "answer", to };
  if (kind === WHOLE && bytes.length >= at.part + 2) {
    const value = new DataView(bytes.buffer).getInt16(bytes.length - 2, true);
    // A board has one byte for each letter.
    const name = String.fromCharCode(...bytes.slice(at.part, -2));
    return { kind: "whole", to, name, value };
  }
  return kind >= kinds.firstOfParts && kind <= kinds.lastOfParts ? { kind: "part", to } : undefined;
}
