// Real fingers, for tests that run in the page.
import { devtools } from "./remote";

type Finger = { x: number; y: number; id?: number };

export function useTouchScreen(enabled = true) {
  return devtools.send("Emulation.setTouchEmulationEnabled", { enabled, maxTouchPoints: 5 });
}

export function touch(type: "touchStart" | "touchMove" | "touchEnd", ...fingers: Finger[]) {
  const touchPoints = fingers.map((finger, id) => ({ id, ...finger }));
  return devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
}

/** It lifts without waiting for the browser's answer, or a busy machine would make a hold of it. */
export function tap(point: Finger) {
  return Promise.all([touch("touchStart", point), touch("touchEnd")]);
}
