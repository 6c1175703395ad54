// What is particular to the micro:bit, above all the calls at which a V1's firmware panics.
import type { Declaration, Need } from "../../api/declaration";
import { forAll, withDifferences } from "../../api/differences";
import { words } from "../../words";
import { benchOnly, newerHardware } from "./board-versions";

const V2: Need = {
  versions: ["v2"],
  board: words("a micro:bit V2"),
  otherwise: words("A V1 stops with error 927."),
  isFatal: true,
};

const needs = new Map([
  ...forAll([...newerHardware, "input.soundLevel"], V2),
  [
    "music.setBuiltInSpeakerEnabled",
    {
      ...V2,
      when: (enabled: unknown): boolean => enabled !== false,
      note: words("Turning it on needs a micro:bit V2."),
    },
  ],
]);

/** In MakeCode, only the objects of the three large pins can do everything. */
function withPinType(each: Declaration): Declaration {
  if (each.kind !== "constant" || each.type !== "PwmPin" || /^pins\.P[012]$/.test(each.name))
    return each;
  return { ...each, type: /^pins\.P(3|4|10)$/.test(each.name) ? "AnalogInPin" : "DigitalInOutPin" };
}

export function asOnMicrobit(api: readonly Declaration[]): Declaration[] {
  return withDifferences(api.map(withPinType), { needs, refusals: new Map(benchOnly) });
}
