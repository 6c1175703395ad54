import { say } from "../../../speech/reader";
import { tiltByTablet, type Tilt } from "./tilting";

/** Safari asks its user first. */
type Asking = { requestPermission?: () => Promise<PermissionState> };

/** Passes on the tablet's tilt until `signal`. Returns why not, if it can't. */
export async function followTablet(
  onTilt: (tilt: Tilt) => void,
  signal: AbortSignal,
): Promise<string | undefined> {
  if (!isSecureContext) {
    return say(
      "The browser tells only a secure page (https) how the tablet is tilted. Drag the board instead.",
    );
  }
  const answer = await (DeviceOrientationEvent as Asking).requestPermission?.();
  if (answer === "denied") {
    return say(
      "This page is not allowed to know how the tablet is tilted. Drag the board instead.",
    );
  }
  let level: DeviceOrientationEvent | undefined;
  const listener = (event: DeviceOrientationEvent): void => {
    if (event.beta !== null) onTilt(tiltByTablet(event, (level ??= event)));
  };
  window.addEventListener("deviceorientation", listener, { signal });
  return undefined;
}
