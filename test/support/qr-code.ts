import jsQR from "jsqr";
import { PNG } from "pngjs";

/**
 * What a camera reads in a QR code, at the size that it has on the screen. jsQR reads none of
 * version 23 (1,004 to 1,091 bytes), for which its table of alignment patterns is wrong.
 */
export async function scanned(image) {
  const { data, width, height } = PNG.sync.read(await image.screenshot());
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}
