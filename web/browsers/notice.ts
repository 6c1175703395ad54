// What is said where the page's own script can't run. The build spells it out in every language.
import { words, type Words } from "../../runtime/words";
import type { Speaker } from "../../speech/speaker";
import { OLDEST } from "./oldest";

export const NEEDS_JAVASCRIPT: Words = words("Glowbench needs JavaScript.");

export type Notice = Readonly<Record<"title" | "advice" | "goOn" | "noLuck", string>>;

export function noticeFor({ say }: Speaker): Notice {
  return {
    title: say(words("This browser is too old for Glowbench")),
    advice: say(
      words(
        "Update it, or use another one. Glowbench needs Safari or iPadOS {safari}, Firefox {firefox}, Chrome or Edge {chrome}, or newer.",
        OLDEST,
      ),
    ),
    goOn: say(words("Try anyway")),
    noLuck: say(words("Glowbench has not been able to start here.")),
  };
}
