// A project's faults as a list of sentences, each of which can be mended.
import { FAULT_KEYS, type Faults } from "../../runtime/kernel/faults";
import { say } from "../../speech/reader";
import { withFaults } from "../../src/project/edits";
import type { Workbench } from "../workbench/workbench";

export interface ListedFault {
  readonly text: string;
  /** The change that takes it away. */
  readonly mended: Faults;
}

export function changeFaults({ store }: Workbench, change: Faults): void {
  store.edit((project) => withFaults(project, change));
}

export function radioFaults({ radioLoss, radioDelay }: Faults): string[] {
  return [
    ...(radioLoss ? [say("{radioLoss}% of radio messages get lost", { radioLoss })] : []),
    ...(radioDelay ? [say("Radio messages are {radioDelay} ms late", { radioDelay })] : []),
  ];
}

export function deviceFaults(faults: Faults): ListedFault[] {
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
    ...listed("switchedOff", faults.switchedOff, (id) => say("{id} is switched off", { id })),
    ...listed("outOfRange", faults.outOfRange, (id) => say("{id} is out of range", { id })),
    ...listed("deadLinks", faults.deadLinks, ([a, b]) =>
      say("{a} and {b} can't hear each other", { a, b }),
    ),
    ...listed("oneWayLinks", faults.oneWayLinks, ([a, b]) =>
      say("{b} hears {a}, but not the other way", { b, a }),
    ),
    ...Object.keys(faults)
      .filter((key) => !Object.hasOwn(FAULT_KEYS, key))
      .map((key) => ({
        text: say("There is no fault called “{key}”", { key }),
        mended: { [key]: undefined },
      })),
  ];
}
