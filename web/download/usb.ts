// Puts a hex on a micro:bit through WebUSB.
import { DeviceError, FlashDataError } from "@microbit/microbit-connection";
import { createUniversalHexFlashDataSource } from "@microbit/microbit-connection/universal-hex";
import { createUSBConnection } from "@microbit/microbit-connection/usb";
import { say } from "../../speech/reader";

/** The record that opens the V1's part of a universal hex. */
const V1_SECTION = ":0400000A9900";

const quiet = { event: (): void => {}, error: (): void => {}, log: (): void => {} };

/**
 * Asks which board each time, since a game has several. Gives false if none was chosen, and throws
 * an error whose message is for the user.
 */
export async function flash(hex: string, onProgress: (share: number) => void): Promise<boolean> {
  const usb = createUSBConnection({ logging: quiet });
  try {
    await usb.connect();
    if (usb.getBoardVersion() === "V1" && !hex.includes(V1_SECTION)) throw new FlashDataError();
    await usb.flash(createUniversalHexFlashDataSource(hex), {
      partial: false,
      progress: (_, share) => share !== undefined && onProgress(share),
    });
    return true;
  } catch (cause) {
    if (cause instanceof DeviceError && cause.code === "no-device-selected") return false;
    throw new Error(explain(cause as Error), { cause });
  } finally {
    await usb.disconnect();
  }
}

function explain(error: Error): string {
  if (error instanceof FlashDataError) {
    return say("This board is a micro:bit V1, and the program fits only a V2.");
  }
  switch (error instanceof DeviceError && error.code) {
    case "device-in-use":
      return say("Another tab or program is using this board. Close it and try again.");
    case "firmware-update-required":
      return say("This board's firmware is too old for that. Save the file and copy it instead.");
    default:
      return say(
        "That didn't work ({message}). Plug the board in again, or save the file and copy it.",
        { message: error.message },
      );
  }
}
