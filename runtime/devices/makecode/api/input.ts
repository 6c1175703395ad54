// Buttons, touch and gestures.
import { blocksIn, enumeration, handler, member, param } from "../../../api/declare";
import type { Callback } from "../../../kernel/task";
import { words } from "../../../words";
import type { Board } from "../board";
import { buttonEvents } from "../controls";
import { sources } from "../event-sources";
import { gestures, type GestureName } from "../view";
import { input } from "./categories";
import { EVENT, fn, MORE, type BoardApi, type BoardCall } from "./common";
import { gestureDrawings } from "./gesture-drawings";

const block = blocksIn(input);

export const button = param("button", "Button", "Button.A");
export const touchPin = param("pin", "TouchPin", "TouchPin.P0");
const gesture = param("gesture", "Gesture", "Gesture.Shake");

const gestureMembers: Readonly<Record<string, GestureName>> = {
  Shake: "shake",
  LogoUp: "logo-up",
  LogoDown: "logo-down",
  ScreenUp: "screen-up",
  ScreenDown: "screen-down",
  TiltLeft: "tilt-left",
  TiltRight: "tilt-right",
  FreeFall: "free-fall",
  ThreeG: "3g",
  SixG: "6g",
  EightG: "8g",
};

export function onTouch(board: Board, pin: number, event: number, body: Callback): void {
  board.pins.get(pin)?.use("touch");
  board.listen(pin, event, body);
}

function onOneGesture(name: string): BoardCall {
  const { event, label } = gestures[gestureMembers[name]];
  return fn(`input.on${name}`, {
    help: words("Runs some code on the gesture “{label}”.", { label }),
    hidden: true,
    params: [handler("body")],
    block: block(words("on {label}", { label }), { event: true, listing: "hidden" }),
    listensTo: () => ({ event: [sources.gesture, event] }),
    run: (board, body: Callback) => board.listen(sources.gesture, event, body),
  });
}

/** The Calliope mini has its own calls for these, and keeps them only for older programs. */
export const buttonsApi: readonly BoardCall[] = [
  fn("input.onButtonPressed", {
    help: words("Runs some code each time the button is pressed and let go."),
    params: [button, handler("body")],
    block: block(words("when button {button} is pressed"), EVENT),
    listensTo: (source: number) => ({ event: [source, buttonEvents.click] }),
    run: (board, source: number, body: Callback) => board.listen(source, buttonEvents.click, body),
  }),
  fn("input.onPinPressed", {
    help: words("Runs some code each time the pin is touched and let go."),
    params: [touchPin, handler("body")],
    block: block(words("when pin {pin} is tapped"), EVENT),
    listensTo: (pin: number) => ({ event: [pin, buttonEvents.click] }),
    run: (board, pin: number, body: Callback) => onTouch(board, pin, buttonEvents.click, body),
  }),
  fn("input.onPinReleased", {
    help: words("Runs some code each time the pin is let go."),
    params: [touchPin, handler("body")],
    block: block(words("when pin {pin} is let go"), {
      ...EVENT,
      ...MORE,
    }),
    listensTo: (pin: number) => ({ event: [pin, buttonEvents.up] }),
    run: (board, pin: number, body: Callback) => onTouch(board, pin, buttonEvents.up, body),
  }),
];

export const inputApi: BoardApi = [
  enumeration("Button", words("A button, or both together."), [
    member("A", sources.A, words("A")),
    member("B", sources.B, words("B")),
    member("AB", sources.AB, words("A+B")),
  ]),
  {
    control: { kind: "drawings", drawings: gestureDrawings },
    ...enumeration(
      "Gesture",
      words("A way to move or hold the board."),
      Object.entries(gestureMembers).map(([name, key]) => ({
        name,
        value: gestures[key].event,
        label: gestures[key].label,
      })),
    ),
  },
  fn("input.onGesture", {
    help: words("Runs some code when the board is moved in a certain way."),
    params: [gesture, handler("body")],
    block: block(words("on {gesture}"), EVENT),
    listensTo: (event: number) => ({ event: [sources.gesture, event] }),
    run: (board, event: number, body: Callback) => board.listen(sources.gesture, event, body),
  }),
  fn("input.buttonIsPressed", {
    help: words("True as long as the button is down."),
    params: [button],
    returns: "boolean",
    block: block(words("button {button} is held")),
    run: (board, source: number) => {
      if (source === sources.AB) board.use("AB");
      return board.controls.isDown(source);
    },
  }),
  fn("input.pinIsPressed", {
    help: words("True as long as the pin is touched."),
    params: [touchPin],
    returns: "boolean",
    block: block(words("pin {pin} is touched")),
    run: (board, pin: number) => {
      board.pins.get(pin)?.use("touch");
      return board.controls.isDown(pin);
    },
  }),
  fn("input.isGesture", {
    help: words("Whether the board is being moved or held in this way."),
    params: [gesture],
    returns: "boolean",
    block: block(words("gesture is {gesture}")),
    run: (board, event: number) => {
      board.useGesture(event);
      return board.motion.gesture() === event;
    },
  }),
  enumeration("TouchButtonEvent", words("What a finger does to the logo."), [
    member("Pressed", buttonEvents.click, words("tapped")),
    member("Touched", buttonEvents.down, words("touched")),
    member("Released", buttonEvents.up, words("let go")),
    member("LongPressed", buttonEvents.longClick, words("held long")),
  ]),
  fn("input.onLogoEvent", {
    help: words("Runs some code when the logo is touched; older boards can't feel that."),
    params: [param("action", "TouchButtonEvent"), handler("body")],
    block: block(words("when the logo is {action}"), EVENT),
    listensTo: (event: number) => ({ event: [sources.logo, event] }),
    run: (board, event: number, body: Callback) => board.listen(sources.logo, event, body),
  }),
  fn("input.logoIsPressed", {
    help: words("True as long as the logo is touched."),
    returns: "boolean",
    block: block(words("the logo is touched")),
    run: (board) => {
      board.use("logo");
      return board.controls.isDown(sources.logo);
    },
  }),
  ...["Shake", "LogoUp", "LogoDown", "ScreenUp", "ScreenDown"].map(onOneGesture),
];
