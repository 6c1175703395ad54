import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { UserError, type Words } from "../../runtime/words";
import { say } from "../../speech/reader";
import type { BrokerAddress } from "../../src/cloud/address";
import { BrokerLink, cloudDevices } from "../../src/cloud/broker-link";
import { WorkbenchElement } from "../workbench/workbench-element";
import { textButton } from "../widgets/buttons";
import { cancelButton, showDialog } from "../widgets/dialog";
import { watch } from "../widgets/signal";
import { addressForPage, ownBroker } from "./address";
import { lineState } from "./line-state";
import "./broker-setting.css";

/**
 * The line to a real broker. A project may name one, but only a press of Connect opens it, and the
 * user name and password last no longer than the line.
 */
@customElement("broker-setting")
export class BrokerSetting extends WorkbenchElement {
  @state() private link: BrokerLink | undefined;

  constructor() {
    super();
    watch(
      this,
      () => this.workbench.bench.updated,
      ({ messages }) => this.workbench.bench.isReplaying || this.link?.forward(messages),
    );
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.hangUp();
  }

  private hangUp(): void {
    void this.link?.close();
    this.link = undefined;
  }

  private async connect(): Promise<void> {
    const { bench, store } = this.workbench;
    const address = await askForBroker(store.project.broker ?? ownBroker());
    if (!address) return;
    const broker = address.shown === ownBroker() ? undefined : address.shown;
    store.edit((project) => (project.broker === broker ? project : { ...project, broker }));
    this.link = new BrokerLink(address, {
      changed: (): void => this.requestUpdate(),
      command: (args): void => {
        // A command would cut off the rest of a run that is being replayed.
        if (!bench.run || bench.isReplaying || bench.paused) return;
        for (const id of cloudDevices(bench.run.plan)) bench.act(id, "command", ...args);
      },
    });
  }

  protected override render(): TemplateResult {
    const { link } = this;
    const { broker } = this.workbench.project;
    if (!link) {
      const text = broker
        ? say(
            "This project would like to use the broker {broker}. Nothing is sent until you connect.",
            { broker },
          )
        : say("Events stay on this bench.");
      return html`<span>${text}</span>
        ${textButton("link", say("Connect to a broker…"), () => void this.connect(), "small")}`;
    }
    return html`<span>
        ${lineState(link.state)} <code>${link.address.shown}</code>
        ${link.lost > 0 ? say("Messages lost: {lost}", { lost: link.lost }) : nothing}
      </span>
      ${textButton("close", say("Disconnect"), () => this.hangUp(), "small")}`;
  }
}

function askForBroker(suggested: string): Promise<BrokerAddress | undefined> {
  return showDialog<BrokerAddress>(say("Connect to a broker"), (close) => {
    const submit = (event: SubmitEvent): void => {
      event.preventDefault();
      const [field, user, secret] = (event.target as Element).querySelectorAll("input");
      try {
        const address = addressForPage(field.value);
        const [username, password] = [
          user.value || address.username,
          secret.value || address.password,
        ];
        close({ ...address, username, password });
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        showObjection(field, error.words);
      }
    };
    return html`<form class="broker-form" @submit=${submit}>
      <p>
        ${say("All that this project publishes will go to this MQTT broker, and others there can send it commands. Connect only to a broker that you trust.")}
      </p>
      <label>
        ${say("Address")}
        <input
          class="field"
          autocapitalize="off"
          spellcheck="false"
          .value=${suggested}
          @input=${({ target }: Event): void => showObjection(target as HTMLInputElement)}
        />
      </label>
      <label
        >${say("User name, if it needs one")}<input
          class="field"
          autocapitalize="off"
          autocomplete="off"
      /></label>
      <label
        >${say("Password (never saved)")}<input class="field" type="password" autocomplete="off"
      /></label>
      <div class="actions">
        ${cancelButton(close)}
        <button class="button primary">${say("Connect")}</button>
      </div>
    </form>`;
  });
}

function showObjection(field: HTMLInputElement, objection?: Words): void {
  field.setCustomValidity(objection ? say(objection) : "");
  field.reportValidity();
}
