import namedColours from "color-name";

const USUAL = "#5a6b8c";
/** On anything brighter, white text has less than 4.5:1. */
const MOST_LUMINANCE = 1.05 / 4.5 - 0.05;

function luminance(channels: readonly number[]): number {
  const [red, green, blue] = channels
    .map((channel) => channel / 255)
    .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** With the saturation and the brightness that MakeCode gives a hue. */
function channelsOfHue(hue: number): number[] {
  return [5, 3, 1].map((offset) => {
    const sixth = (offset + hue / 60) % 6;
    return Math.floor(255 * 0.65 * (1 - 0.45 * Math.max(0, Math.min(sixth, 4 - sixth, 1))));
  });
}

function channelsOf(written: string): readonly number[] | undefined {
  if (/^\d{1,3}$/.test(written)) return channelsOfHue(Number(written));
  if (Object.hasOwn(namedColours, written))
    return namedColours[written as keyof typeof namedColours];
  const digits = /^(?:#|0x)?([\da-f]{6})(?:[\da-f]{2})?$|^#([\da-f]{3})$/.exec(written);
  const whole = digits && (digits[1] ?? digits[2].replace(/./g, "$&$&"));
  return whole?.match(/../g)!.map((pair) => parseInt(pair, 16));
}

/**
 * A package's colour, darkened until its blocks can be read. It goes into a style, so nothing but
 * hex digits, a hue or a colour's name may pass.
 */
export function drawerColour(written: string = "", otherwise: string = USUAL): string {
  let channels = channelsOf(written.toLowerCase().replace(/^\s+|[\s,;]+$/g, ""));
  if (!channels) return otherwise;
  while (luminance(channels) > MOST_LUMINANCE)
    channels = channels.map((channel) => Math.floor(channel * 0.97));
  return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}
