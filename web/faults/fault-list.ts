// Faults as a list of sentences, each of which can be mended.
import { unknownFaults, type Faults } from "../../runtime/kernel/faults";
import { say } from "../../speech/reader";
import { listedNameOf, type Named } from "../../src/project/device-names";

export interface ListedFault {
  readonly text: string;
  /** The change that takes it away. */
  readonly mended: Faults;
}

export function radioFaults({ radioLoss, radioDelay }: Faults): string[] {
  return [
    ...(radioLoss ? [say("{radioLoss}% of radio messages get lost", { radioLoss })] : []),
    ...(radioDelay ? [say("Radio messages are {radioDelay} ms late", { radioDelay })] : []),
  ];
}

export function deviceFaults(faults: Faults, devices: readonly Named[]): ListedFault[] {
  const name = (id: string): string => listedNameOf(devices, id);
  const listed = <T>(
    key: keyof Faults,
    all: readonly T[] = [],
    say: (item: T) => string,
  ): ListedFault[] =>
    all.map((item) => ({
      text: say(item),
      mended: { [key]: all.filter((each) => each !== item) },
    }));
  return [
    ...listed("switchedOff", faults.switchedOff, (id) =>
      say("{id} is switched off", { id: name(id) }),
    ),
    ...listed("outOfRange", faults.outOfRange, (id) =>
      say("{id} is out of range", { id: name(id) }),
    ),
    ...listed("deadLinks", faults.deadLinks, ([a, b]) =>
      say("{a} and {b} can't hear each other", { a: name(a), b: name(b) }),
    ),
    ...listed("oneWayLinks", faults.oneWayLinks, ([a, b]) =>
      say("{b} hears {a}, but not the other way", { b: name(b), a: name(a) }),
    ),
    ...unknownFaults(faults).map((key) => ({
      text: say("There is no fault called “{key}”", { key }),
      mended: { [key]: undefined },
    })),
  ];
}
