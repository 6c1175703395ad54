import { html } from "lit";
import { say } from "../../speech/reader";
import { showDialog } from "../widgets/dialog";

export function showFloorHelp(hasRobots: boolean): void {
  const forRobots = [
    say(
      "A robot starts from where you last put it down. Tap it, and drag the knob in front of it to turn it. R and Shift+R turn it too.",
    ),
    say(
      "Switch on Line, Wall or Rub out, and drag over the floor. With keys, the arrows move the pen and Enter sets a point. Enter twice ends the line.",
    ),
  ];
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
    () => html`${[...(hasRobots ? forRobots : []), ...lines].map((line) => html`<p>${line}</p>`)}`,
  );
}
