import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { say } from "../../speech/reader";
import type { ExampleCard, Listed } from "../../src/project/example";
import { attempt, explain } from "../widgets/failures";
import type { HomeShelf, HomeTool } from "../workbench/parts";
import { exampleHash } from "../workbench/routes";
import { chooseFiles, chooseFolder } from "../files/opening";
import { localized } from "../language";
import { offlineChanged, offlineStatus } from "../offline/offline";
import { contrastChanged, contrastItem, languageItems } from "../settings";
import { iconButton, textButton } from "../widgets/buttons";
import { LightElement } from "../widgets/light-element";
import { showMenu } from "../widgets/menu";
import { watch } from "../widgets/signal";
import { shelf } from "./cards";
import "./home-screen.css";
import "./my-projects";
import { newProject, pasteProject } from "./new-project";
import { shippedCard, shippedCards } from "./shipped";

/** The one other language, or a menu of them. */
function languageButton(): TemplateResult | typeof nothing {
  const items = languageItems();
  if (items.length === 0) return nothing;
  return items.length === 1
    ? textButton("globe", items[0].label, items[0].action, "quiet")
    : textButton("globe", say("Language"), (event) => void showMenu(event, items), "quiet");
}

@localized
@customElement("home-screen")
export class HomeScreen extends LightElement {
  @property({ attribute: false }) tools: readonly HomeTool[] = [];
  /** Shown before the examples. */
  @property({ attribute: false }) moreShelves: readonly HomeShelf[] = [];
  @state() private examples: readonly Listed<ExampleCard>[] = [];
  @state() private shelves: readonly { render(): TemplateResult }[] = [];
  @state() private fault?: string;

  constructor() {
    super();
    watch(this, () => contrastChanged);
    watch(this, () => offlineChanged);
  }

  protected override firstUpdated(): void {
    Promise.all([
      shippedCards<ExampleCard>("examples"),
      Promise.all(this.moreShelves.map((load) => load())),
    ]).then(
      (loaded) => ([this.examples, this.shelves] = loaded),
      (error) => (this.fault = explain(error)),
    );
  }

  protected override render(): TemplateResult {
    const contrast = contrastItem();
    const openTool = (tool: HomeTool) => (): unknown =>
      attempt(async () => (await tool.load()).open());
    return html`<header class="home-header on-bench">
        <div class="home-brand">
          <img src="logo.svg" alt="" width="44" height="44" />
          <h1>Glowbench</h1>
          ${languageButton()} ${iconButton("contrast", contrast.label, contrast.action)}
        </div>
        <p>${say("Build a game from blocks, and play it across several small devices.")}</p>
        <div class="home-actions">
          ${textButton("add", say("New project"), () => void newProject(), "glowing")}
          ${textButton("folder", say("Open a file"), chooseFiles)}
          ${textButton("folder", say("Open a folder"), chooseFolder)}
          ${textButton("link", say("Paste"), () => void pasteProject())}
          ${this.tools.map((tool) => textButton(tool.icon, tool.label(), openTool(tool)))}
        </div>
      </header>
      <main class="home-shelves">
        <my-projects></my-projects>
        ${this.fault ? html`<p class="note error" role="alert">${this.fault}</p>` : nothing}
        ${this.shelves.map((each) => each.render())}
        ${this.exampleShelf("first-steps", say("First steps"))}
        ${this.exampleShelf("parts", say("Lights, data and robots"))}
        ${this.exampleShelf("games", say("Games"))}
        ${this.exampleShelf("puzzles", say("Puzzles and waves"))}
        <p class="home-foot">
          ${say("Your projects stay in this browser. There is no account, and no tracking.")}
          ${offlineStatus()} <a href="LICENCES.txt">${say("Licences")}</a>
        </p>
      </main>`;
  }

  private exampleShelf(id: ExampleCard["shelf"], title: string): TemplateResult | typeof nothing {
    const cards = this.examples.flatMap((example, place) =>
      example.shelf === id
        ? shippedCard("examples", example, exampleHash(example.name), place)
        : [],
    );
    return cards.length > 0 ? shelf(title, cards) : nothing;
  }
}
