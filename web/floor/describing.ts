// The floor, for those who can't see it.
import { deviceKind } from "../../runtime/devices";
import { metresBetween } from "../../runtime/world/spots";
import { say } from "../../speech/reader";
import { listedName } from "../../src/project/device-names";
import type { Figure, State } from "./figure";
import { distanceText, metresText } from "./lengths";

const STATES: Readonly<Record<Exclude<State, "on">, () => string>> = {
  waiting: () => say("not yet on"),
  off: () => say("switched off"),
  crashed: () => say("stopped by an error"),
};

function placeOf({ spot: [x, y] }: Figure): string {
  return say("{x} across and {y} down", { x: metresText(x), y: metresText(y) });
}

/** A wanderer's place is left out, or it would be read out again at every step. */
export function describe(figure: Figure, isChosen: boolean, wanders: boolean): string {
  const { kind, device, state } = figure;
  const facts = [
    `${say(deviceKind(kind).name)} ${listedName(device)}`,
    say("that runs “{id}”", { id: device.program }),
    wanders ? say("walking about") : placeOf(figure),
    state !== "on" && STATES[state](),
    isChosen && say("chosen"),
  ];
  return facts.filter(Boolean).join(", ");
}

export function describeHeld(figure: Figure, nearest: Figure | undefined): string {
  if (!nearest) return placeOf(figure);
  return say("{place}. The nearest is {name}, at {distance}.", {
    place: placeOf(figure),
    name: listedName(nearest.device),
    distance: distanceText(metresBetween(figure.spot, nearest.spot)),
  });
}
