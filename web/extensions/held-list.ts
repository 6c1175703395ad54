import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import type { ExtensionWish } from "../../blocks/base/extension-wish";
import { addressOf, repositoryOf } from "../../codegen/packages/address";
import { libraryEntry } from "../../runtime/library";
import { quotedList } from "../../runtime/words";
import { say } from "../../speech/reader";
import { hasFiles } from "../../src/extensions/gather";
import { isHiddenIn } from "../../src/project/lesson";
import {
  chosenKeys,
  mustStay,
  programsUsing,
  startsUsing,
  withNeeded,
} from "../../src/project/package-edits";
import type { Program } from "../../src/project/project";
import type { Change } from "../../src/project/take-back";
import { iconButton, textButton } from "../widgets/buttons";
import { attempt } from "../widgets/failures";
import { showMenu } from "../widgets/menu";
import { WorkbenchElement } from "../workbench/workbench-element";
import "./held-list.css";
import { offerUnder, plainPicture } from "./offers";
import { removeExtension } from "./removing";
import { titleOf } from "./titles";

interface Held {
  readonly key: string;
  readonly title: string;
}

/** The extensions that a project has, and which of its programs use them. */
@customElement("held-extensions")
export class HeldExtensions extends WorkbenchElement {
  @property({ attribute: false }) grant!: (wish: ExtensionWish) => void;
  @property({ attribute: false }) close!: () => void;
  /** A toast would lie behind the dialog. */
  @state() private removed?: { readonly title: string; readonly step: Change };

  protected override render(): TemplateResult | typeof nothing {
    const keys = chosenKeys(this.workbench.project);
    const note = this.removalNote();
    if (keys.length === 0 && !note) return nothing;
    const rows = repeat(
      keys,
      (key) => key,
      (key) => this.row(key),
    );
    return html`<h3>${say("In this project")}</h3>
      <ul>
        ${rows}
      </ul>
      ${note}`;
  }

  private removalNote(): TemplateResult | undefined {
    const { removed, workbench } = this;
    if (!removed || !workbench.store.canTakeBack(removed.step)) return undefined;
    const takeBack = (): void => {
      workbench.store.takeBack(removed.step);
      void this.focusOn("li .button");
    };
    return html`<p class="note removal" role="status">
      <span>${say("“{id}” is removed.", { id: removed.title })}</span>
      ${textButton("undo", say("Bring it back"), takeBack, "small")}
    </p>`;
  }

  private row(key: string): TemplateResult {
    const { project, program } = this.workbench;
    const offer = offerUnder(key, project);
    const held = { key, title: titleOf(this.workbench, key) };
    const users = programsUsing(project, key);
    const use = (): void => this.grant({ keys: [key] });
    const remove = (event: Event): unknown => this.chooseRemoval(event, held, users);
    const usedBy =
      users.length > 0
        ? say("Used by {names}", { names: quotedList(users.map(({ id }) => id)) })
        : startsUsing(project, key).length > 0
          ? say("Used by the lesson's start")
          : say("No program uses it");
    const showMore = ({ currentTarget }: Event): unknown =>
      attempt(() => this.showMore(currentTarget as Element, key));
    const isHidden = isHiddenIn(project, key);
    const isFixed = isHidden || (mustStay(project, key) && users.length === 0);
    const isLacking = this.isLacking(key);
    const label = isLacking ? say("Get it") : say("Use in “{id}”", { id: program.id });
    return html`<li>
      <span class="held-picture">${offer?.picture ?? plainPicture}</span>
      <span class="held-text">
        <strong><bdi>${held.title}</bdi></strong>
        <small>${usedBy} · <bdi>${this.originOf(key)}</bdi></small>
        ${this.needsOf(key)}
      </span>
      ${isLacking || !users.includes(program) ? textButton("add", label, use, "small") : nothing}
      ${isLacking || isHidden ? nothing : iconButton("more", say("More for “{id}”", { id: held.title }), showMore)}
      ${isFixed ? nothing : iconButton("bin", say("Remove “{title}”", { title: held.title }), remove)}
    </li>`;
  }

  private isLacking(key: string): boolean {
    const { packages = {} } = this.workbench.project;
    const isHeld = Object.hasOwn(packages, key) && hasFiles(packages[key]);
    return !isHeld && !libraryEntry(key);
  }

  private originOf(key: string): string {
    const { packages = {} } = this.workbench.project;
    if (this.isLacking(key)) return say("Missing");
    if (!Object.hasOwn(packages, key)) return say("Built in");
    const address = addressOf(packages[key].from);
    if (!address) return say("Kept in this project");
    return `github.com/${repositoryOf(address)} ${address.ref?.slice(0, 20) ?? ""}`;
  }

  private needsOf(key: string): TemplateResult | undefined {
    const needed = [...withNeeded(this.workbench.project, [key])].slice(1);
    if (needed.length === 0) return undefined;
    const names = quotedList(needed.map((each) => titleOf(this.workbench, each)));
    return html`<small>${say("Needs {names}", { names })}</small>`;
  }

  private async showMore(button: Element, key: string): Promise<void> {
    const { packageItems } = await import("../own-blocks/open");
    const items = packageItems(this.workbench, key).map((item) => ({
      ...item,
      action: (): unknown => {
        this.close();
        return item.action();
      },
    }));
    await showMenu(button, items);
  }

  private async chooseRemoval(event: Event, held: Held, users: readonly Program[]): Promise<void> {
    const { program } = this.workbench;
    if (users.length < 2 || !users.includes(program)) return attempt(() => this.take(held));
    await showMenu(event, [
      {
        label: say("Remove from “{id}”", { id: program.id }),
        icon: "subtract",
        action: (): unknown => this.take(held, program),
      },
      {
        label: say("Remove from all programs"),
        icon: "bin",
        action: (): unknown => this.take(held),
      },
    ]);
  }

  private async take(held: Held, only?: Program): Promise<void> {
    const step = await removeExtension(this.workbench, held, only);
    if (!step) return;
    this.removed = { title: held.title, step };
    await this.focusOn(".removal .button");
  }

  /** The button that had the keyboard is gone. */
  private async focusOn(selector: string): Promise<void> {
    await this.updateComplete;
    this.querySelector<HTMLElement>(selector)?.focus();
  }
}
