// The calls for beginners, which know how the panel is wired.
import type { Declaration, Param } from "../../api/declaration";
import { blocksIn, declarersFor, enumeration, handler, member, param } from "../../api/declare";
import type { Callback } from "../../kernel/task";
import { words } from "../../words";
import { buttons, lights } from "./categories";
import { LED_MODES } from "./led-modes";
import type { Panel } from "./panel";

const { fn } = declarersFor<Panel>();
const buttonBlock = blocksIn(buttons);
const ledBlock = blocksIn(lights);

const button: Param = { ...param("button", "uint8", "0"), range: [0, 1] };
const led: Param = { ...button, name: "led" };

export const simpleApi: readonly Declaration<Panel>[] = [
  fn("onButtonPressed", {
    help: words(
      "Runs some code each time the button goes down, just before the next pass of the loop.",
    ),
    params: [button, handler("handler")],
    block: buttonBlock(words("when button {button} is pressed"), {
      event: true,
    }),
    listensTo: (side: number) => ({ event: ["button", side] }),
    run: (panel, side: number, body: Callback): void => {
      if (panel.has(side)) panel.pressHandlers[side] = body;
    },
  }),
  fn("buttonPressed", {
    help: words("True for one pass of the loop after the button has gone down."),
    params: [button],
    returns: "boolean",
    block: buttonBlock(words("button {button} just pressed")),
    run: (panel, side: number): boolean => panel.has(side) && panel.pressed[side],
  }),
  fn("buttonHeld", {
    effect: "asks",
    help: words("True as long as the button is down."),
    params: [button],
    returns: "boolean",
    block: buttonBlock(words("button {button} is held")),
    run: (panel, side: number): boolean => panel.has(side) && panel.held[side],
  }),
  enumeration("LedMode", words("What an LED can do."), [
    member("Off", LED_MODES.Off, words("off")),
    member("On", LED_MODES.On, words("on")),
    member("Fade", LED_MODES.Fade, words("fade")),
    member("Flicker", LED_MODES.Flicker, words("flicker")),
  ]),
  fn("setLed", {
    help: words(
      "Turns an LED off or on, or makes it fade in and out or flicker until you set it again.",
    ),
    params: [led, param("mode", "LedMode", "LedMode.On")],
    block: ledBlock(words("set LED {led} to {mode}")),
    run: (panel, side: number, mode: number): void => {
      if (panel.has(side)) panel.setLedMode(side, mode);
    },
  }),
  fn("setLedBrightness", {
    help: words("Lights an LED steadily, from 0 (dark) to 255 (brightest)."),
    params: [led, { ...param("brightness", "uint8", "64"), range: [0, 255] }],
    block: ledBlock(words("set LED {led} to brightness {brightness}")),
    run: (panel, side: number, level: number): void => {
      if (panel.has(side)) panel.setLedBrightness(side, level);
    },
  }),
];
