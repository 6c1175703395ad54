// The enums and constants that name a model's pins.
import type { EnumDeclaration } from "../../../api/declaration";
import { param } from "../../../api/declare";
import { words, type Words } from "../../../words";
import { sources } from "../event-sources";
import type { BoardModel } from "../models";
import { constant, passThrough, plainEnum, type BoardApi } from "./common";
import { PinHandle, pinObjectsApi } from "./pin-objects";

const PIN = words("One of the board's pins.");

class Handles extends Map<number, PinHandle> {}

export function pinNamesApi({
  pins,
  pinAliases,
  touchPins,
  analogPins,
  serialPins,
}: BoardModel): BoardApi {
  const all = [...pins].map(([id, name]) => [name, id] as const);

  function pinEnum(
    name: string,
    help: Words,
    wanted?: readonly string[],
    extra: Record<string, number> = {},
  ): EnumDeclaration {
    const members = [...all, ...Object.entries(pinAliases)].filter(
      ([, id]) => wanted?.includes(pins.get(id)!) ?? true,
    );
    return plainEnum(name, help, { ...Object.fromEntries(members), ...extra });
  }

  return [
    pinEnum("DigitalPin", PIN),
    pinEnum("AnalogPin", PIN),
    pinEnum("AnalogReadWritePin", words("A pin that can measure a voltage."), analogPins),
    pinEnum("TouchPin", words("A pin that senses touch."), touchPins),
    pinEnum("TouchTarget", words("A place that senses touch."), touchPins, { LOGO: sources.logo }),
    pinEnum("SerialPin", words("A pin for the serial line."), serialPins, {
      USB_TX: 1001,
      USB_RX: 1002,
    }),
    passThrough("pins._digitalPin", param("pin", "DigitalPin")),
    passThrough("pins._digitalPinShadow", param("pin", "DigitalPin")),
    passThrough("pins._analogPin", param("pin", "AnalogPin")),
    passThrough("pins._analogPinShadow", param("pin", "AnalogPin")),
    passThrough("pins._analogReadWritePinShadow", param("pin", "AnalogReadWritePin")),
    ...pinObjectsApi,
    ...all
      .filter(([name]) => /^[PC]\d+$/.test(name))
      .map(([name, id]) =>
        constant(`pins.${name}`, {
          help: PIN,
          type: "PwmPin",
          get: (board) => {
            const handles = board.state(Handles);
            if (!handles.has(id)) handles.set(id, new PinHandle(id));
            return handles.get(id);
          },
        }),
      ),
  ];
}
