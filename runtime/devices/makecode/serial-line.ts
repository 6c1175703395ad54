import { encodeUtf8 } from "../../language/utf8";
import { words } from "../../words";
import type { Board } from "./board";
import type { Pin } from "./pins";

/** With its start bit and its stop bit. */
const BITS_A_BYTE = 10;
const USUAL_BAUD = 115_200;

/** The serial line, while it goes over pins that have leads. It carries whole bytes, not their bits. */
export class SerialLine {
  private baud: number = USUAL_BAUD;
  private sender: Pin | undefined;
  private receiver: Pin | undefined;

  constructor(private readonly board: Board) {}

  get isOnLeads(): boolean {
    return this.sendsOnPin || this.receiver?.clip !== undefined;
  }

  get sendsOnPin(): boolean {
    return this.sender !== undefined;
  }

  /** A direction with no pin goes over USB. So do both, unless one of the pins has a lead. */
  redirect(sender?: Pin, receiver?: Pin): void {
    if (this.receiver?.clip) this.receiver.clip.byteArrived = undefined;
    const hasLead = (sender?.clip ?? receiver?.clip) !== undefined;
    [this.sender, this.receiver] = hasLead ? [sender, receiver] : [];
    // The line is high while it is idle.
    this.sender?.writeDigital(1);
    if (this.receiver?.clip) {
      this.receiver.clip.byteArrived = (byte, baud): void => this.receive(byte, baud);
    }
  }

  setBaud(baud: number): void {
    if (baud >= 1) this.baud = baud | 0;
  }

  /** The board is busy until the last byte is out. */
  send(data: string | Uint8Array): void {
    const { board, baud } = this;
    const bytes = typeof data === "string" ? encodeUtf8(data) : data.slice();
    const net = this.sender?.clip?.contact.net;
    const micros = Math.ceil((BITS_A_BYTE * 1_000_000) / baud);
    const start = board.scheduler.now;
    const sendFrom = (index: number): void => {
      if (!net || index >= bytes.length) return;
      board.bench.clock.at(start + (index + 1) * micros, () => {
        if (!board.powered) return;
        if (!net.isShorted) net.sendByte(bytes[index], baud);
        sendFrom(index + 1);
      });
    };
    sendFrom(0);
    board.scheduler.fuel -= bytes.length * micros;
  }

  private receive(byte: number, baud: number): void {
    const { board } = this;
    if (board.scheduler.isStopped) return;
    if (baud === this.baud) return board.serialInput.receive(Uint8Array.of(byte));
    board.warn(
      "baud",
      words(
        "Bytes come in at {baud} baud, but this board listens at {own}, so they are lost. Choose the same rate on both boards.",
        { baud, own: this.baud },
      ),
    );
  }
}
