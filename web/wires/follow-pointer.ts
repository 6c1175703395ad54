import type { Grip } from "../surface/overlay";
import type { Point } from "../widgets/point";

/** Hands a pointer that is down to a grip, in the window's pixels, until it is lifted or Escape is pressed. */
export function followPointer({ pointerId }: PointerEvent, grip: Grip): void {
  const listeners = new AbortController();
  const options = { signal: listeners.signal, capture: true };
  const end = (cancelled: boolean): void => {
    listeners.abort();
    grip.end(cancelled);
  };
  const ours =
    (action: (at: Point) => void) =>
    (event: PointerEvent): void => {
      if (event.pointerId === pointerId) action({ x: event.clientX, y: event.clientY });
    };
  const lift = (at: Point): void => {
    grip.move(at);
    end(false);
  };
  addEventListener(
    "pointermove",
    ours((at) => grip.move(at)),
    options,
  );
  addEventListener("pointerup", ours(lift), options);
  addEventListener(
    "pointercancel",
    ours(() => end(true)),
    options,
  );
  addEventListener("keydown", ({ key }) => key === "Escape" && end(true), options);
}
