import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { say } from "../../speech/reader";
import { readCode } from "../../src/rooms/keys";
import { openRoom, type Admission } from "../../src/rooms/room";
import { explain } from "../widgets/failures";
import { addressForPage } from "../cloud/address";
import { localized } from "../language";
import { textButton } from "../widgets/buttons";
import { LightElement } from "../widgets/light-element";
import { enterRoom, schoolBroker } from "./membership";
import { recall, remember } from "./saved";
import "./room-door.css";

/** The way into a room: by its code, or by opening one. */
@localized
@customElement("room-door")
export class RoomDoor extends LightElement {
  @state() private fault: string | undefined;

  private async enter(admit: () => Admission): Promise<void> {
    try {
      const admission = admit();
      const typed = this.querySelector<HTMLInputElement>("[name=broker]")!.value.trim();
      enterRoom({ ...admission, broker: typed || (await schoolBroker()) });
      remember("broker", typed ? addressForPage(typed).shown : undefined);
    } catch (error) {
      this.fault = explain(error);
    }
  }

  private join(event: SubmitEvent): void {
    event.preventDefault();
    const typed = this.querySelector<HTMLInputElement>("[name=code]")!.value;
    void this.enter(() => ({ code: readCode(typed) }));
  }

  protected override firstUpdated(): void {
    this.querySelector("input")!.focus();
  }

  protected override render(): TemplateResult {
    const lastKey = recall("teacherKey");
    const last = lastKey ? openRoom(lastKey) : undefined;
    return html`<p>
        ${say("Boards in one room share their radio, even on different computers. You can also hand your project in there.")}
      </p>
      <form class="door-line" @submit=${this.join}>
        <input
          class="field room-code-field"
          name="code"
          aria-label=${say("Room code")}
          placeholder=${say("Room code")}
          autocapitalize="characters"
          autocomplete="off"
          spellcheck="false"
        />
        <button class="button primary">${say("Join")}</button>
      </form>
      ${this.fault ? html`<p class="note error" role="alert">${this.fault}</p>` : nothing}
      <section>
        <h3>${say("No code yet?")}</h3>
        <p>
          ${say("Open a room and tell the others its code. What they hand in comes to this computer.")}
        </p>
        <div class="door-line">
          ${textButton("add", say("Open a new room"), () => void this.enter(openRoom))}
          ${last && textButton("history", say("Open {code} again", { code: last.code }), () => void this.enter(() => last))}
        </div>
      </section>
      <details ?open=${recall("broker") !== undefined}>
        <summary>${say("Use another broker")}</summary>
        <input
          class="field"
          name="broker"
          aria-label=${say("The broker's address")}
          placeholder="wss://…"
          autocapitalize="off"
          spellcheck="false"
          value=${recall("broker") ?? ""}
        />
      </details>`;
  }
}
