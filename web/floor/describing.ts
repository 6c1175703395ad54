// The floor, for those who can't see it.
import { deviceKind } from "../../runtime/devices";
import type { Json } from "../../runtime/json";
import type { RobotView } from "../../runtime/parts/robot/view";
import { ROBOT_NAMES } from "../../runtime/world/robot-models";
import { metresBetween, type Spot } from "../../runtime/world/spots";
import { say } from "../../speech/reader";
import { listedName } from "../../src/project/device-names";
import { partsIn } from "../devices/picture";
import type { Figure, State } from "./figure";
import { distanceText, metresText } from "./lengths";

const STATES: Readonly<Record<Exclude<State, "on">, () => string>> = {
  waiting: () => say("not yet on"),
  off: () => say("switched off"),
  crashed: () => say("stopped by an error"),
};

export function placeText([x, y]: Spot): string {
  return say("{x} across and {y} down", { x: metresText(x), y: metresText(y) });
}

function robotsPlace({ view, device, spot, heading }: Figure): string {
  const robot = partsIn(view as Json).find(({ kind }) => kind === device.robot) as
    RobotView | undefined;
  if (robot?.motors.some(Boolean)) return say("driving");
  return say("{place}, turned by {degrees}°", {
    place: placeText(spot),
    degrees: Math.round(heading),
  });
}

/** The place of a wanderer or a driving robot is left out, or it would be read out again at every step. */
export function describe(figure: Figure, isChosen: boolean, wanders: boolean): string {
  const { kind, device, state } = figure;
  const facts = [
    `${say(deviceKind(kind).name)} ${listedName(device)}`,
    say("that runs “{id}”", { id: device.program }),
    device.robot && say("in a {model}", { model: ROBOT_NAMES[device.robot] }),
    device.robot ? robotsPlace(figure) : wanders ? say("walking about") : placeText(figure.spot),
    state !== "on" && STATES[state](),
    isChosen && say("chosen"),
  ];
  return facts.filter(Boolean).join(", ");
}

export function describeHeld(figure: Figure, nearest: Figure | undefined): string {
  if (!nearest) return placeText(figure.spot);
  return say("{place}. The nearest is {name}, at {distance}.", {
    place: placeText(figure.spot),
    name: listedName(nearest.device),
    distance: distanceText(metresBetween(figure.spot, nearest.spot)),
  });
}
