// The board's I²C bus. A transfer takes time only where a chip answers.
import type { Board } from "./board";
import { Unanswered } from "./unanswered";

/** Eight bits and an acknowledgement, at 100 kHz. */
const BYTE_MICROS = 90;

const ADDRESS_MASK = 0x7f;

export function i2cWrite(board: Board, given: number, bytes: Uint8Array): void {
  const address = given & ADDRESS_MASK;
  const { connector } = board.pins;
  // A program that only looks for chips writes one byte at most.
  if (!connector.chipAt(address) && bytes.length > 1) connector.guess({ type: "i2c", address });
  const chip = connector.chipAt(address);
  if (!chip) return board.bench.shared(Unanswered).note(board, address, "write", bytes);
  board.transfer((bytes.length + 1) * BYTE_MICROS);
  chip.write(bytes);
}

/** Leaves the bytes as they are if nothing answers. */
export function i2cRead(board: Board, given: number, bytes: Uint8Array): Uint8Array {
  const address = given & ADDRESS_MASK;
  const chip = board.pins.connector.chipAt(address);
  if (chip) {
    board.transfer((bytes.length + 1) * BYTE_MICROS);
    chip.read(bytes);
  } else board.bench.shared(Unanswered).note(board, address, "read", bytes);
  return bytes;
}
