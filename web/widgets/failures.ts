import { UserError } from "../../runtime/words";
import { say } from "../../speech/reader";
import { showMessage } from "./dialog";

/** A plain sentence for anything that was thrown. Only our own faults go to the console. */
export function explain(error: unknown): string {
  if (error instanceof UserError) return say(error.words);
  if (error instanceof DOMException && error.name === "QuotaExceededError") {
    return say("This browser's storage is full. Empty the bin, or delete some projects.");
  }
  console.error(error);
  return say("That didn't work, but nothing is lost. Check the connection and try again.");
}

/** Does what the user asked for, and says why if it fails. */
export async function attempt(action: () => unknown, title: string = say("Oops")): Promise<void> {
  try {
    await action();
  } catch (error) {
    await showMessage(title, explain(error));
  }
}
