import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { say } from "../../speech/reader";
import { chooseFiles, chooseFolder } from "../files/opening";
import { contrastItem, languageItems } from "../settings";
import type { SaveState } from "../storage/project-store";
import { iconButton, textButton } from "../widgets/buttons";
import { icon } from "../widgets/icons";
import { showMenu, type MenuItem } from "../widgets/menu";
import { attempt } from "../widgets/failures";
import { applicable, type Tool } from "../workbench/parts";
import { downloadFormats, tools } from "./registry";
import type { Workbench } from "../workbench/workbench";
import "./top-bar.css";

function saveBadge(state: SaveState): TemplateResult | typeof nothing {
  if (state === "untouched") return nothing;
  const failed = state === "full" || state === "forbidden";
  const label = failed ? say("Not saved") : state === "saved" ? say("Saved") : say("Saving…");
  return html`<span class="save-badge" data-state=${state}>
    ${icon(failed ? "warning" : "check")}<span class="label">${label}</span>
  </span>`;
}

/** All that is typed in one visit to the field is one step. */
let namings = 0;

function nameField({ project, store }: Workbench): TemplateResult {
  const rename = ({ target }: Event): void => {
    const name = (target as HTMLInputElement).value;
    store.edit((before) => ({ ...before, name }), { group: `name ${namings}` });
  };
  const tidy = (): void => {
    const name = store.project.name.trim() || say("My game");
    store.edit((before) => ({ ...before, name }), { group: `name ${namings++}` });
  };
  return html`<input
    class="field project-name"
    aria-label=${say("The project's name")}
    data-edits-project
    maxlength="80"
    .value=${live(project.name)}
    @input=${rename}
    @change=${tidy}
  />`;
}

async function showDownloads(button: Element, workbench: Workbench): Promise<void> {
  const formats = applicable(downloadFormats, workbench.project).map((format) => format.load());
  const items = (await Promise.all(formats)).flatMap((format) => format.menuItems(workbench));
  await showMenu(button, items);
}

export function topBar(workbench: Workbench): TemplateResult {
  const usable = applicable(tools, workbench.project);
  const open = (tool: Tool) => (): unknown =>
    attempt(async () => (await tool.load()).open(workbench));
  const itemOf = (tool: Tool): MenuItem => ({ ...tool, label: tool.label(), action: open(tool) });
  const showMore = (event: Event): unknown =>
    showMenu(event, [
      ...usable.filter(({ place }) => place === "menu").map(itemOf),
      { label: say("Open a file"), icon: "folder", action: chooseFiles },
      { label: say("Open a folder"), icon: "folder", action: chooseFolder },
      ...languageItems(),
      contrastItem(),
    ]);
  const download = ({ currentTarget }: Event): unknown =>
    attempt(() => showDownloads(currentTarget as Element, workbench));
  return html`<header class="top-bar on-bench">
    <a
      class="button quiet home-link"
      href="#"
      title=${say("Home")}
      aria-label=${say("Glowbench home")}
    >
      <img src="logo.svg" alt="" width="30" height="30" /><span class="label">Glowbench</span>
    </a>
    ${nameField(workbench)} ${saveBadge(workbench.store.saveState)}
    <span class="spacer"></span>
    ${usable
      .filter(({ place }) => place === "bar")
      .map((tool) => textButton(tool.icon, tool.label(), open(tool), "quiet"))}
    ${textButton("download", say("Download"), download, "glowing")}
    ${iconButton("more", say("More"), showMore)}
  </header>`;
}
