/** As `packages/signals/radio.ts` begins each of its packets. */
const MARKS = [0x9d, 0x53];
const REPEATED = 128;

/** Which packet of a signal a radio buffer is, counted from 1, for the log of messages. */
export function signalPartIn(bytes: readonly unknown[]): [part: number, of: number] | undefined {
  const isMarked = bytes.length > 6 && MARKS.every((mark, at) => bytes[at] === mark);
  return isMarked ? [Number(bytes[4]) + 1, Number(bytes[5]) % REPEATED] : undefined;
}

export function isRepeatedSignal(bytes: readonly unknown[]): boolean {
  return signalPartIn(bytes) !== undefined && Number(bytes[5]) >= REPEATED;
}
