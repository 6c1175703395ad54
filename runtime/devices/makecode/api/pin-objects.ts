// Pins as objects, `pins.P0.digitalRead()`: each method is a call of `pins` with the pin filled in.
import { SWITCH } from "../../../api/controls";
import type { ClassDeclaration, Param } from "../../../api/declaration";
import { classType, handler, param } from "../../../api/declare";
import type { Callback, Task } from "../../../kernel/task";
import { allocate, sizes } from "../../../language/values";
import { words } from "../../../words";
import type { Board } from "../board";
import { pinEvents } from "../pins";
import {
  construct,
  method,
  number,
  plainEnum,
  property,
  type BoardApi,
  type BoardCall,
} from "./common";
import { pinsApi, pulseIn } from "./pins";

export class PinHandle {
  constructor(readonly id: number) {}
}

const PIN = words("A pin, as an object.");

function pinType(name: string, base?: string): ClassDeclaration {
  return classType(name, { help: PIN, extends: base, instances: PinHandle, variable: "pin" });
}

function callNamed(name: string): BoardCall {
  return pinsApi.find((each) => each.name === `pins.${name}`) as BoardCall;
}

function asMethod(name: string, call: string, params?: readonly Param[]): BoardCall {
  const { help, returns, listensTo, run, params: [, ...rest] = [] } = callNamed(call);
  return method(name, {
    help,
    returns,
    params: params ?? rest,
    listensTo,
    run: (board, pin: PinHandle, ...args: never[]) => run!(board, pin.id as never, ...args),
  });
}

export const pinObjectsApi: BoardApi = [
  plainEnum("PinEvent", words("What can happen at a pin."), {
    PulseHigh: pinEvents.pulseHigh,
    PulseLow: pinEvents.pulseLow,
    Rise: pinEvents.rise,
    Fall: pinEvents.fall,
  }),
  pinType("DigitalInOutPin"),
  pinType("AnalogInPin", "DigitalInOutPin"),
  pinType("AnalogOutPin", "DigitalInOutPin"),
  pinType("AnalogInOutPin", "AnalogInPin, AnalogOutPin"),
  pinType("PwmOnlyPin", "AnalogOutPin"),
  pinType("PwmPin", "PwmOnlyPin, AnalogInPin"),
  pinType("MicrobitPin", "PwmPin"),
  construct("MicrobitPin", {
    help: PIN,
    params: [number("id")],
    run: (board, id: number) => {
      allocate(board, sizes.object);
      return new PinHandle(id);
    },
  }),
  property("MicrobitPin.id", {
    help: words("The pin's number."),
    type: "number",
    get: (_, pin: PinHandle) => pin.id,
  }),
  method("DigitalInOutPin.digitalRead", {
    help: words("Whether the pin is high."),
    returns: "boolean",
    run: (board, pin: PinHandle) => board.pins.get(pin.id)?.readDigital() === 1,
  }),
  method("DigitalInOutPin.onEvent", {
    help: words("Runs some code when the pin's level changes."),
    params: [param("event", "PinEvent"), handler("body")],
    listensTo: (pin: PinHandle, event: number) => ({ event: [pin, event] }),
    run: (board, pin: PinHandle, event: number, body: Callback) => {
      board.pins.get(pin.id)?.report(event >= pinEvents.pulseHigh ? "pulses" : "edges");
      board.listen(pin.id, event, body);
    },
  }),
  {
    ...asMethod("DigitalInOutPin.pulseIn", "pulseIn"),
    *run(board: Board, pin: PinHandle, pulse: number, longest?: number): Task<number> {
      return yield* pulseIn(board, pin.id, pulse, longest);
    },
  },
  asMethod("DigitalInOutPin.digitalWrite", "digitalWritePin", [
    { ...param("value", "boolean"), control: SWITCH },
  ]),
  asMethod("DigitalInOutPin.onPulsed", "onPulsed"),
  asMethod("DigitalInOutPin.setPull", "setPull"),
  asMethod("AnalogInPin.analogRead", "analogReadPin"),
  asMethod("AnalogOutPin.analogWrite", "analogWritePin"),
  asMethod("PwmOnlyPin.analogSetPeriod", "analogSetPeriod"),
  asMethod("PwmOnlyPin.servoWrite", "servoWritePin"),
  asMethod("PwmOnlyPin.servoSetPulse", "servoSetPulse"),
  asMethod("PwmOnlyPin.servoSetContinuous", "servoSetContinuous"),
];
