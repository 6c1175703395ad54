// What a board's picture does for the leads that are drawn over it.
import { svg, type SVGTemplateResult } from "lit";
import type { BoardView } from "../../../runtime/devices/makecode/view";
import { say } from "../../../speech/reader";
import type { BoardLook } from "./look";
import "./pin-marks.css";

const ROOM_FOR_LEADS = 40;

/** The view box, with room under the board for the clips that hang there. */
export function withRoomForLeads({ viewBox }: BoardLook): string {
  return viewBox.replace(/\d+$/, (height) => String(Number(height) + ROOM_FOR_LEADS));
}

/** Nothing to see: it marks where leads go, and what they must not cover. */
export function drawPins(look: BoardLook, clips: BoardView["clips"] = []): SVGTemplateResult {
  const { rings, buttons, display, viewBox } = look;
  const [, , width, height] = viewBox.split(" ");
  const small = clips
    .filter(({ pin }) => !(pin in rings))
    .map(({ pin }) => [pin, look.smallPin(pin)] as const);
  const reach = display.pitch * 2.5;
  return svg`<g aria-hidden="true" fill="none">
    <rect data-outline width=${width} height=${height}/>
    <rect data-face x=${buttons.A.x - 22} y=${display.y - reach} width=${buttons.B.x - buttons.A.x + 44} height=${2 * reach}/>
    ${small.map(([pin, { x, y }]) => svg`<circle data-pin=${pin} cx=${x} cy=${y} r="1"/>`)}
    ${Object.entries(rings).map(
      ([pin, { x, y }]) => svg`<circle class="board-pin" data-pin=${pin} cx=${x} cy=${y} r="24">
        <title>${say("Drag a lead from {pin} to another pin", { pin })}</title>
      </circle>`,
    )}
  </g>`;
}
