// blinklib's colours, with its integer arithmetic. Arguments wrap to a byte, as they do in C++.

export const MAX_LEVEL = 31;

/** Five bits a channel. Never changed, so there is only one object for each colour. */
export class Color {
  private static readonly made: Map<number, Color> = new Map();

  constructor(
    readonly r: number,
    readonly g: number,
    readonly b: number,
  ) {}

  static of(r: number, g: number, b: number): Color {
    return Color.fromBits(packLevels(r & MAX_LEVEL, g & MAX_LEVEL, b & MAX_LEVEL));
  }

  static fromBits(bits: number): Color {
    let color = Color.made.get(bits);
    if (!color) {
      color = new Color(bits >> 10, (bits >> 5) & MAX_LEVEL, bits & MAX_LEVEL);
      Color.made.set(bits, color);
    }
    return color;
  }

  get bits(): number {
    return packLevels(this.r, this.g, this.b);
  }
}

function packLevels(r: number, g: number, b: number): number {
  return (r << 10) | (g << 5) | b;
}

export const colors = {
  RED: Color.of(31, 0, 0),
  ORANGE: Color.of(31, 15, 0),
  YELLOW: Color.of(31, 31, 0),
  GREEN: Color.of(0, 31, 0),
  CYAN: Color.of(0, 31, 31),
  BLUE: Color.of(0, 0, 31),
  MAGENTA: Color.of(31, 0, 31),
  WHITE: Color.of(31, 31, 31),
  OFF: Color.of(0, 0, 0),
} as const;

function share(level: number, amount: number): number {
  return Math.floor((level * (amount & 0xff)) / 255);
}

export function dim({ r, g, b }: Color, amount: number): Color {
  return Color.of(share(r, amount), share(g, amount), share(b, amount));
}

export function lighten({ r, g, b }: Color, amount: number): Color {
  return Color.of(
    r + share(MAX_LEVEL - r, amount),
    g + share(MAX_LEVEL - g, amount),
    b + share(MAX_LEVEL - b, amount),
  );
}

export function fromRgb(red: number, green: number, blue: number): Color {
  return Color.of(red >> 3, green >> 3, blue >> 3);
}

export function fromHsb(hue: number, saturation: number, brightness: number): Color {
  const depth = saturation & 0xff;
  const top = brightness & 0xff;
  if (depth === 0) return fromRgb(top, top, top);
  const angle = (hue & 0xff) * 6;
  const along = angle & 0xff;
  const bottom = (top * (255 - depth)) >> 8;
  const falling = (top * (255 - ((depth * along) >> 8))) >> 8;
  const rising = (top * (255 - ((depth * (255 - along)) >> 8))) >> 8;
  const sector = angle >> 8;
  if (sector === 0) return fromRgb(top, rising, bottom);
  if (sector === 1) return fromRgb(falling, top, bottom);
  if (sector === 2) return fromRgb(bottom, top, rising);
  if (sector === 3) return fromRgb(bottom, falling, top);
  if (sector === 4) return fromRgb(rising, bottom, top);
  return fromRgb(top, bottom, falling);
}
