// MakeCode's editors for the two boards.
import type { CalliopeVersion } from "../../runtime/devices/makecode/board-versions";

export interface MakeCodeEditor {
  /** Our kind of device. */
  readonly device: string;
  /** MakeCode's names for it; the first is today's. */
  readonly targets: readonly string[];
  /** The release whose API we mirror. An editor rewrites the calls of a project that names none. */
  readonly versions: { readonly target: string; readonly pxt: string };
  /** The packages of a project that we write. */
  readonly packages: readonly string[];
}

export const editors: readonly MakeCodeEditor[] = [
  {
    device: "microbit",
    targets: ["microbit"],
    versions: { target: "9.1.1", pxt: "13.0.1" },
    packages: ["core", "radio", "microphone"],
  },
  {
    device: "calliope",
    targets: ["calliopemini", "calliope"],
    versions: { target: "8.1.11", pxt: "12.2.8" },
    packages: ["core", "funk"],
  },
];

/** A project for the Calliope needs one of these, which holds the motors' calls among others. */
export const calliopePackages: Readonly<Record<CalliopeVersion, string>> = {
  "mini-1": "v1",
  "mini-2": "v2",
  "mini-3": "v3",
};

/** The packages whose calls the bench has, with the names that older releases gave them. */
export const builtInPackages: ReadonlySet<string> = new Set([
  ...["core", "radio", "microphone", "pxt-microbit-v2-extension"],
  ...["funk", "v1", "v2", "v3", "core-mini-dal", "core-mini-codal"],
  ...["", "-radio", "-led", "-music", "-game", "-pins", "-serial"].map((part) => `microbit${part}`),
]);
