import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { ExtensionWish } from "../../blocks/base/extension-wish";
import { addressOf, repositoryOf, type Address } from "../../codegen/packages/address";
import { deviceKind } from "../../runtime/devices";
import { wellKnown } from "../../runtime/environment/well-known";
import { libraryEntry } from "../../runtime/library";
import { say } from "../../speech/reader";
import { hasFiles } from "../../src/extensions/gather";
import { typedAddress } from "../../src/extensions/typed-address";
import { chosenKeys } from "../../src/project/package-edits";
import type { Project } from "../../src/project/project";
import { droppedFiles, withPaths } from "../files/given";
import { textButton } from "../widgets/buttons";
import { showDialog } from "../widgets/dialog";
import { attempt } from "../widgets/failures";
import { icon } from "../widgets/icons";
import { askForFiles, askForFolder } from "../widgets/pick-files";
import type { Workbench } from "../workbench/workbench";
import { WorkbenchElement } from "../workbench/workbench-element";
import "./extensions-dialog.css";
import { getExtension } from "./getting";
import "./held-list";
import { jobForAddress, jobForFiles, jobForWish, type Job } from "./jobs";
import { isAbout, offersFor, offerUnder, plainPicture, wishFor, type Offer } from "./offers";

interface Card {
  readonly picture: TemplateResult;
  readonly title: string;
  readonly summary: string;
  readonly foot: TemplateResult | undefined;
  readonly choose: () => void;
}

function cardView({ picture, title, summary, foot, choose }: Card): TemplateResult {
  return html`<li>
    <button type="button" class="card-face extension-card" @click=${choose}>
      <span class="extension-picture">${picture}</span>
      <strong><bdi>${title}</bdi></strong>
      <span class="extension-summary">${summary}</span>
      ${foot}
    </button>
  </li>`;
}

function shelf(title: string, hint: string, cards: readonly Card[]): TemplateResult | undefined {
  if (cards.length === 0) return undefined;
  return html`<section>
    <h3>${title} <small>${hint}</small></h3>
    <ul class="extension-cards">
      ${cards.map(cardView)}
    </ul>
  </section>`;
}

function sourceFoot(repository: string): TemplateResult {
  return html`<small>${icon("download")}<bdi>${repository}</bdi></small>`;
}

/** Whether it is plain what a key stands for, so that it can be got without asking where it is. */
function isFindable(key: string, wish: ExtensionWish, project: Project): boolean {
  const known = new Map(Object.entries({ ...project.packages, ...wish.packages })).get(key);
  if (hasFiles(known) || addressOf(known?.from)) return true;
  return !!libraryEntry(key) || wellKnown.some((each) => each.key === key);
}

/** Where extensions are chosen, searched for, and brought in by address, folder or zip. */
@customElement("extensions-browser")
export class ExtensionsBrowser extends WorkbenchElement {
  @property({ attribute: false }) close!: () => void;
  /** One that a program lacks, and whose address is not known. What is brought in gets its key. */
  @property({ attribute: false }) sought?: ExtensionWish;
  @state() private query: string = "";

  private get soughtKey(): string | undefined {
    return this.sought?.keys[0];
  }

  protected override firstUpdated(): void {
    this.closest("dialog")?.addEventListener("drop", (event) => this.takeDrop(event));
    // On a tablet the keys would cover the cards.
    if (!matchMedia("(pointer: coarse)").matches) this.querySelector("input")!.focus();
  }

  protected override render(): TemplateResult {
    const { workbench, query, soughtKey: key } = this;
    const type = ({ target }: Event): unknown => (this.query = (target as HTMLInputElement).value);
    const label = say("Search, or paste a GitHub address");
    const sought =
      key &&
      say(
        "This project needs “{key}”. Paste its GitHub address, or choose its folder or its zip.",
        { key },
      );
    return html`<form role="search" @submit=${this.chooseOnlyOne}>
        <input
          class="field"
          type="search"
          placeholder=${say("Name or GitHub address")}
          aria-label=${label}
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
          @input=${type}
        />
        ${textButton("folder", say("From a folder"), () => askForFolder((files) => this.takeFiles(withPaths(files))))}
        ${textButton("file", say("From a zip"), () => askForFiles(this.takeFiles))}
        ${textButton("edit", say("Make your own"), () => void attempt(() => this.makeOwn()))}
      </form>
      ${sought ? html`<p class="note warning">${sought}</p>` : nothing}
      <held-extensions
        ?hidden=${!!query.trim()}
        .workbench=${workbench}
        .grant=${this.grant}
        .close=${this.close}
      ></held-extensions>
      ${this.shelves()}`;
  }

  private shelves(): unknown {
    const [builtIn, onGitHub] = this.cards();
    const hint = say("Made by others. You are asked before anything is downloaded.");
    return html`${shelf(say("Built in"), say("These work without a network."), builtIn)}
      ${shelf(say("From GitHub"), hint, onGitHub)}
      <p role="status" class="extensions-none">
        ${builtIn.length + onGitHub.length === 0 ? this.whyNone() : nothing}
      </p>`;
  }

  private whyNone(): string {
    const query = this.query.trim();
    if (/^(https?|github):|\.\w+\//i.test(query))
      return say(
        "That is no address of an extension on GitHub. One looks like this: https://github.com/owner/name",
      );
    if (query)
      return say(
        "Nothing here fits that. If it is on GitHub, paste its address from your browser.",
      );
    const device = deviceKind(this.workbench.program.device).name;
    return say("There are no ready-made extensions for this kind of device ({device}).", {
      device,
    });
  }

  private cards(): [builtIn: Card[], onGitHub: Card[]] {
    const address = typedAddress(this.query);
    if (address) return [[], [this.addressCard(address)]];
    const offers = offersFor(deviceKind(this.workbench.program.device));
    const found = offers.filter((offer) => isAbout(this.query, offer));
    const held = chosenKeys(this.workbench.project);
    const cardsOf = (isBuiltIn: boolean): Card[] =>
      found
        .filter(({ repository }) => !repository === isBuiltIn)
        .map((offer) => this.offerCard(offer, held));
    return [cardsOf(true), cardsOf(false)];
  }

  private offerCard(offer: Offer, held: readonly string[]): Card {
    const { project, program } = this.workbench;
    const key = held.find((each) => offerUnder(each, project) === offer);
    const isUsed = program.uses?.includes(key ?? offer.key) && (!!key || !offer.repository);
    const added = html`<small class="extension-added">${icon("check")}${say("Added")}</small>`;
    return {
      picture: offer.picture,
      title: say(offer.title),
      summary: say(offer.summary),
      foot: isUsed ? added : offer.repository ? sourceFoot(offer.repository) : undefined,
      choose: () => this.grant(key ? { keys: [key] } : wishFor(offer)),
    };
  }

  private addressCard(address: Address): Card {
    const job = jobForAddress(address, this.workbench.project, this.soughtKey);
    return {
      picture: plainPicture,
      title: job.title,
      summary: address.ref ? say("Version {ref}", { ref: address.ref }) : say("The newest version"),
      foot: sourceFoot(repositoryOf(address)),
      choose: () => this.start({ ...job, isForAnother: this.sought?.isForAnother }),
    };
  }

  private readonly chooseOnlyOne = (event: SubmitEvent): void => {
    event.preventDefault();
    const cards = this.cards().flat();
    if (cards.length === 1) cards[0].choose();
    else this.querySelector<HTMLElement>(".extension-card")?.focus();
  };

  private async makeOwn(): Promise<void> {
    const { makeOwnBlocks } = await import("../own-blocks/open");
    this.close();
    await makeOwnBlocks(this.workbench);
  }

  /** Anywhere else, the page would open it as a project. */
  private takeDrop(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    void attempt(async () => this.takeFiles(await droppedFiles(event.dataTransfer!)));
  }

  private readonly takeFiles = (files: readonly File[]): void => {
    if (files.length === 0) return;
    this.start({ ...jobForFiles(files, this.soughtKey), isForAnother: this.sought?.isForAnother });
  };

  private readonly grant = (wish: ExtensionWish): void => {
    const { project } = this.workbench;
    if (isFindable(wish.keys[0], wish, project)) return this.start(jobForWish(wish, project));
    this.sought = wish;
    this.querySelector("input")!.focus();
  };

  private start(job: Job): void {
    void getExtension(this.workbench, job, this.close);
  }
}

/** With a wish, the dialog is shown only if the user has to say where the extension is. */
export async function open(workbench: Workbench, wish?: ExtensionWish): Promise<void> {
  const { project } = workbench;
  if (wish?.keys.every((key) => isFindable(key, wish, project)))
    return getExtension(workbench, jobForWish(wish, project));
  const sought = wish && {
    ...wish,
    keys: wish.keys.filter((key) => !isFindable(key, wish, project)),
  };
  await showDialog(
    say("Extensions"),
    (close) =>
      html`<extensions-browser
        .workbench=${workbench}
        ?data-has-offers=${offersFor(deviceKind(workbench.program.device)).length > 0}
        .sought=${sought}
        .close=${close}
      ></extensions-browser>`,
    "widest",
  );
}
