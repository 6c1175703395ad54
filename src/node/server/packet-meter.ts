/** Finds the sizes of the MQTT packets in a stream of bytes, before anything has to hold them. */
export class PacketMeter {
  /** Of the body of the packet that is passing. */
  private bodyLeft: number = 0;
  /** How many bytes of the next packet's header have passed: its type, then its size. */
  private headerBytes: number = 0;
  private size: number = 0;

  /** The sizes of the packets whose headers end in this chunk. */
  measure(chunk: Uint8Array): number[] {
    const sizes: number[] = [];
    for (let at = 0; at < chunk.length;) {
      if (this.bodyLeft > 0) {
        const skipped = Math.min(this.bodyLeft, chunk.length - at);
        this.bodyLeft -= skipped;
        at += skipped;
      } else if (this.endsHeader(chunk[at++])) {
        sizes.push(this.size);
        [this.bodyLeft, this.headerBytes, this.size] = [this.size, 0, 0];
      }
    }
    return sizes;
  }

  /** A size is written seven bits to a byte, lowest first; the eighth bit says that more follow. */
  private endsHeader(byte: number): boolean {
    const index = this.headerBytes++;
    if (index === 0) return false;
    this.size += (byte & 127) * 128 ** (index - 1);
    return byte < 128;
  }
}
