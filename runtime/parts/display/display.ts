import type { Part, PartKind, Port } from "../../kernel/part";
import { words } from "../../words";
import { rows } from "./facts";
import { Ssd1306 } from "./ssd1306";
import type { DisplayView } from "./view";

const ADDRESSES = [0x3c, 0x3d];

/** Of the status byte. */
const IS_OFF = 0x40;

class Display implements Part {
  private chip: Ssd1306 = new Ssd1306();
  private shown: DisplayView | undefined;

  constructor(
    private readonly port: Port,
    private readonly address: number,
  ) {
    port.answerAt(address, {
      write: (bytes): void => {
        this.chip.write(bytes);
        this.changed();
      },
      read: (bytes): void => void bytes.fill(this.chip.isOn ? 0 : IS_OFF),
    });
  }

  view(): DisplayView {
    const { address, chip } = this;
    const { isOn: on, contrast } = chip;
    return (this.shown ??= { kind: "display", address, on, contrast, rows: chip.rows() });
  }

  powerOff(): void {
    this.chip = new Ssd1306();
    this.changed();
  }

  private changed(): void {
    this.shown = undefined;
    this.port.changed();
  }
}

export const display: PartKind = {
  id: "display",
  title: () => words("the display"),
  facts: {
    rows,
    on: { say: (part, on) => words("{part} is {on, select, true {on} other {off}}", { part, on }) },
    contrast: {
      say: (part, contrast) => words("{part} has the contrast {contrast}", { part, contrast }),
    },
  },
  isOnBus: true,
  create: (port, { address }) => new Display(port, address ?? ADDRESSES[0]),
  guess: (sign) =>
    sign.type === "i2c" && ADDRESSES.includes(sign.address)
      ? { kind: "display", address: sign.address }
      : undefined,
};
