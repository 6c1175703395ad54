import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { say } from "../../speech/reader";
import { acceptDropsAndPastes } from "../files/opening";
import { showOpeningNotes } from "../files/opening-notes";
import "../home/home-screen";
import { keepFilm } from "../home/keep-film";
import { localized } from "../language";
import { rememberAside } from "../rooms/set-aside";
import "../storage/keep-work-note";
import "../storage/save-warning";
import type { ProjectStore } from "../storage/project-store";
import { closeDialogs, showMessage } from "../widgets/dialog";
import { LightElement } from "../widgets/light-element";
import { hideToast, showToast } from "../widgets/toast";
import "./carry-on";
import { explain } from "../widgets/failures";
import { homeRequested, isPlayOnly, openRequested, savedHash } from "../workbench/routes";
import { Workbench } from "../workbench/workbench";
import { openAddress } from "./open-address";
import { homeShelves, homeTools } from "./registry";
import "./workbench-screen";
import "./glowbench-app.css";

/** The whole page: the home screen or one open project, as the address says. */
@localized
@customElement("glowbench-app")
export class GlowbenchApp extends LightElement {
  @state() private screen: Workbench | "home" | undefined;
  /** The open project was not one of "my projects" when it was opened. */
  private isFreshCopy: boolean = false;
  /** Counts the changes of screen that were asked for, so that a slow one can be overtaken. */
  private requests: number = 0;
  /** The # part that was last dealt with. While the address has another, a new screen is on its way. */
  private followed: string = "";

  constructor() {
    super();
    window.addEventListener("hashchange", () => void this.followAddress());
    openRequested.on(({ store, opened }) => {
      this.requests++;
      history.pushState(null, "", "#unsaved");
      opened(this.open(store));
    });
    homeRequested.on(() => {
      this.requests++;
      if (this.screen === "home") return;
      history.pushState(null, "", "#");
      this.show("home");
    });
    if (!isPlayOnly) acceptDropsAndPastes(() => this.screen === "home");
    void this.followAddress();
  }

  private async followAddress(): Promise<void> {
    const request = ++this.requests;
    const outcome = await openAddress(location.hash).catch(explain);
    if (request !== this.requests) return;
    this.followed = location.hash;
    if (typeof outcome === "object") this.open(outcome.store);
    else if (outcome === undefined || !this.screen) this.show("home");
    if (typeof outcome === "string") await showMessage(say("This can't be opened"), outcome);
    else await showOpeningNotes(outcome?.problems ?? []);
  }

  private open(store: ProjectStore): Workbench {
    this.isFreshCopy = store.saveState === "untouched" && !isPlayOnly;
    const workbench = new Workbench(store);
    rememberAside(workbench);
    keepFilm(workbench);
    const keepAddress = (): void => {
      const hash = savedHash(store.id);
      const isStaying = location.hash === this.followed;
      if (store.durable && !isPlayOnly && isStaying && location.hash !== hash) {
        history.replaceState(null, "", hash);
        this.followed = hash;
      }
      document.title = `${store.project.name} – Glowbench`;
    };
    const tellOfCopy = (): void =>
      showToast(say("Another tab changed this project too. You are now in a copy: both are kept."));
    this.show(workbench);
    workbench.closed.on(store.changed.on(keepAddress));
    workbench.closed.on(store.forked.on(tellOfCopy));
    if (isPlayOnly) workbench.arrange({ playing: true });
    keepAddress();
    return workbench;
  }

  private show(screen: Workbench | "home"): void {
    // A dialog or a toast would go on acting on the screen that is left.
    if (this.screen) closeDialogs();
    hideToast();
    if (this.screen instanceof Workbench) this.screen.close();
    this.screen = screen;
    this.followed = location.hash;
    document.title = "Glowbench";
  }

  protected override render(): TemplateResult {
    const { screen } = this;
    const shown =
      screen === "home"
        ? html`<home-screen .tools=${homeTools} .moreShelves=${homeShelves}></home-screen>`
        : screen && keyed(screen, this.renderProject(screen));
    return html`${isPlayOnly ? nothing : html`<save-warning></save-warning>`} ${shown}`;
  }

  private renderProject(workbench: Workbench): TemplateResult {
    return html`${isPlayOnly ? nothing : html`<keep-work-note once></keep-work-note>`}
      ${this.isFreshCopy ? html`<carry-on .store=${workbench.store}></carry-on>` : nothing}
      <workbench-screen .workbench=${workbench}></workbench-screen>`;
  }
}
