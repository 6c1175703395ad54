const USUAL = "#5a6b8c";
/** On anything brighter, white text has less than 4.5:1. */
const MOST_LUMINANCE = 1.05 / 4.5 - 0.05;

function luminance(channels: readonly number[]): number {
  const [red, green, blue] = channels
    .map((channel) => channel / 255)
    .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** A package's colour, darkened until its blocks can be read. It goes into a style, so nothing else may pass. */
export function drawerColour(written: string = ""): string {
  if (!/^#[\da-f]{6}$/i.test(written)) return USUAL;
  let channels = [1, 3, 5].map((start) => parseInt(written.slice(start, start + 2), 16));
  while (luminance(channels) > MOST_LUMINANCE)
    channels = channels.map((channel) => Math.floor(channel * 0.97));
  return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}
