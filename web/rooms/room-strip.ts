import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { say } from "../../speech/reader";
import type { Workbench } from "../workbench/workbench";
import { WorkbenchElement } from "../workbench/workbench-element";
import { underReview } from "../marking/under-review";
import { textButton } from "../widgets/buttons";
import { watch, type Unsubscribe } from "../widgets/signal";
import { currentRoom, roomChanged } from "./membership";
import { open } from "./room-dialog";
import { shareRadio } from "./shared-radio";
import "./room-strip.css";

/** Under the devices while the tab is in a room. As long as it is there, the radio is shared. */
@customElement("room-strip")
export class RoomStrip extends WorkbenchElement {
  private stopSharing: Unsubscribe | undefined;

  constructor() {
    super();
    watch(this, () => roomChanged);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (!underReview.has(this.workbench.project))
      this.stopSharing = shareRadio(this.workbench.bench);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stopSharing?.();
  }

  protected override render(): TemplateResult | typeof nothing {
    const room = currentRoom();
    if (!room) return nothing;
    const text =
      room.state === "connected"
        ? say("Computers in the room: {count}", { count: room.size })
        : say("No line to the room. Trying again…");
    return html`<div class="room-strip on-bench" data-state=${room.state}>
      <span role="status">${text}</span>
      ${textButton("people", say("Room"), () => void open(this.workbench), "small")}
    </div>`;
  }
}

export function render(workbench: Workbench): TemplateResult {
  return html`<room-strip .workbench=${workbench}></room-strip>`;
}
