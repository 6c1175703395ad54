import { html } from "lit";
import { say } from "../../speech/reader";
import { showDialog } from "../widgets/dialog";

export function showFloorHelp(): void {
  const lines = [
    say(
      "Tap the left or right side of a board to press A or B. Tap its middle to choose it: you see all its controls, and how far its radio reaches.",
    ),
    say(
      "Drag a board to move it. Drag it onto another, and the two touch. Hold it at the edge to go further away.",
    ),
    say(
      "Boards are drawn much larger than they are, so they step aside for each other. A thin line leads to where one really is.",
    ),
    say(
      "To choose several, hold Shift or switch on “Choose several”. Then tap them, or draw a box round them.",
    ),
    say("Drag the floor to look around. Zoom with the wheel or with two fingers."),
    say(
      "Keys: the arrows go from board to board, and with Shift they move it. Enter chooses one, X one more, and Ctrl+A all. A and B press the buttons. + and − zoom, and 0 shows everything.",
    ),
  ];
  void showDialog(
    say("Playing on the floor"),
    () => html`${lines.map((line) => html`<p>${line}</p>`)}`,
  );
}
