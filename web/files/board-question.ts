// The same sketch means different things on the two Arduinos, so where it doesn't say, the user does.
import { html } from "lit";
import { UserError, words } from "../../runtime/words";
import { say } from "../../speech/reader";
import { arduinoBoards } from "../../src/export/formats";
import { baseName, openableEnding } from "../../src/project/file-names";
import type { Opened, UserFile } from "../../src/files/open-file";
import { showDialog } from "../widgets/dialog";
import { openUserFile } from "./files";

export class NoBoardChosen extends UserError {
  constructor() {
    super(words("This sketch was not opened, because no board was chosen for it."));
  }
}

function askForBoard(name: string, isOneOfMany: boolean): Promise<string | undefined> {
  return showDialog<string>(
    say("Which board is it for?"),
    (close) =>
      html`<p>
          ${say("The sketch “{name}” doesn't say. Pins and large numbers work differently on each board.", { name })}
          ${isOneOfMany ? say("Your answer also counts for the other sketches that don't say.") : ""}
        </p>
        <div class="actions">
          ${arduinoBoards.map(
            ({ id, name }, i) =>
              html`<button
                class="button primary"
                ?autofocus=${i === 0}
                @click=${(): void => close(id)}
              >
                ${say(name)}
              </button>`,
          )}
        </div>`,
  );
}

/** Opens the files that were given together, and asks once at the most. */
export function opener(isOneOfMany: boolean): (file: UserFile) => Promise<Opened> {
  let answer: Promise<string | undefined> | undefined;
  return async (file) => {
    if (openableEnding(file.name) !== ".ino") return openUserFile(file);
    const known = await answer;
    if (known) return openUserFile({ ...file, board: known });
    try {
      const opened = await openUserFile(file);
      if (!opened.isBoardGuessed) return opened;
    } catch (error) {
      // An `#if` may hide the fault from the other board.
      await openUserFile({ ...file, board: arduinoBoards.at(-1)!.id }).catch(() =>
        Promise.reject(error as Error),
      );
    }
    const board = await (answer ??= askForBoard(baseName(file.name), isOneOfMany));
    if (!board) throw new NoBoardChosen();
    return openUserFile({ ...file, board });
  };
}
