import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { say } from "../../speech/reader";
import { listedName } from "../../src/project/device-names";
import { roomLimits } from "../../src/rooms/protocol";
import type { Room } from "../../src/rooms/room";
import { explain } from "../widgets/failures";
import type { Workbench } from "../workbench/workbench";
import { ownBroker } from "../cloud/address";
import { lineState } from "../cloud/line-state";
import { localized } from "../language";
import { textButton } from "../widgets/buttons";
import { showDialog } from "../widgets/dialog";
import { LightElement } from "../widgets/light-element";
import { watch } from "../widgets/signal";
import { showToast } from "../widgets/toast";
import { currentRoom, handIn, leaveRoom, roomChanged } from "./membership";
import "./room-door";
import "./room-dialog.css";
import { recall } from "./saved";
import { boardsIn } from "./shared-radio";

/** More boards than this are a crowd on purpose. */
const MOST_BOARDS_OFFERED = 4;

interface News {
  readonly tone: "" | "good" | "error";
  readonly text: string;
}

/** The room that this tab is in, or the way into one. */
@localized
@customElement("room-view")
export class RoomView extends LightElement {
  @property({ attribute: false }) workbench: Workbench | undefined;
  @property({ attribute: false }) close!: () => void;
  @state() private news: News | undefined;

  constructor() {
    super();
    // The bench shows or drops the room's strip when it next draws itself.
    watch(
      this,
      () => roomChanged,
      () => (this.workbench ? this.workbench.changed.emit() : this.requestUpdate()),
    );
    watch(this, () => this.workbench?.changed);
  }

  protected override render(): TemplateResult {
    const room = currentRoom();
    if (!room) return html`<room-door></room-door>`;
    const company =
      room.size > 1
        ? say("Computers in the room: {count}", { count: room.size })
        : room.admission.teacherKey
          ? say("The room is open. Tell the others its code.")
          : say("Nobody else is here. Is the code right?");
    const noBroker = html`<p class="note warning">
      ${say("Rooms need a broker. Is “glowbench serve” still running on the computer that this page came from?")}
    </p>`;
    const leave = (): void => {
      this.news = undefined;
      if (this.workbench?.bench.aside.size) this.workbench.bench.setAside([]);
      leaveRoom();
    };
    return html`<p class="room-code">${room.admission.code}</p>
      <p class="room-company">
        ${lineState(room.state, company)}
        ${room.lost > 0 ? html`<br />${say("Radio packets lost: {lost}", { lost: room.lost })}` : nothing}
      </p>
      ${room.state === "down" && recall("membership")?.broker === ownBroker() ? noBroker : nothing}
      ${this.renderBoards()} ${this.renderHandIns(room)}
      <div class="actions">
        ${textButton("back", say("Leave the room"), leave)}
        <button class="button primary" @click=${this.close}>${say("Done")}</button>
      </div>`;
  }

  private renderBoards(): TemplateResult | typeof nothing {
    const bench = this.workbench?.bench;
    const boards = bench?.run ? boardsIn(bench.run.plan) : [];
    if (!bench || boards.length < 2 || boards.length > MOST_BOARDS_OFFERED) return nothing;
    const keep = (id: string): void => {
      const others = boards.map((board) => board.id).filter((each) => each !== id);
      bench.setAside([...bench.aside, ...others]);
    };
    return html`<section>
      <h3>${say("Playing with another computer?")}</h3>
      <p>${say("All of your boards are on the room's radio. For a game, keep only your own.")}</p>
      <div class="room-line">
        ${boards.map((board) => textButton("chip", say("Keep board {id}", { id: listedName(board) }), () => keep(board.id)))}
      </div>
    </section>`;
  }

  private renderHandIns(room: Room): TemplateResult | typeof nothing {
    if (room.admission.teacherKey) {
      const mark = async (): Promise<void> => {
        this.close();
        await (await import("../marking/marking-dialog")).open(this.workbench);
      };
      return html`<section>
        <h3>${say("Hand-ins")}</h3>
        <p>
          ${say("They arrive in your marking table while this tab is open. Nobody else can read them.")}
        </p>
        <div class="room-line">${textButton("check", say("Mark a class"), () => void mark())}</div>
      </section>`;
    }
    if (!this.workbench) return html`<p>${say("Open a project to play or to hand it in.")}</p>`;
    const { news } = this;
    return html`<section>
      <h3>${say("Hand this project in")}</h3>
      <form class="room-line" @submit=${this.handIn}>
        <input
          class="field"
          required
          pattern=".*\\S.*"
          maxlength=${roomLimits.nameLength}
          aria-label=${say("Your name")}
          placeholder=${say("Your name")}
          autocomplete="off"
        />
        <button class="button" ?disabled=${news?.tone === ""}>${say("Hand in")}</button>
      </form>
      <div role="status">${news && html`<p class="note ${news.tone}">${news.text}</p>`}</div>
    </section>`;
  }

  private async handIn(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const name = form.querySelector("input")!.value.trim();
    const { store } = this.workbench!;
    this.news = { tone: "", text: say("Sending…") };
    try {
      await handIn(name, store.project, store.id);
      // The next pupil at this tablet must not find a name filled in.
      form.reset();
      this.news = { tone: "good", text: say("Your teacher has it.") };
    } catch (error) {
      this.news = { tone: "error", text: explain(error) };
    }
    if (!this.isConnected) showToast(this.news.text);
  }
}

export async function open(workbench?: Workbench): Promise<void> {
  await showDialog(
    say("Room"),
    (close) => html`<room-view .workbench=${workbench} .close=${(): void => close()}></room-view>`,
  );
}
