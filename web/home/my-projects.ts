import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { say } from "../../speech/reader";
import { castOf } from "../../src/project/film";
import { projectFileItems } from "../storage/project-files";
import { attempt } from "../widgets/failures";
import { savedHash } from "../workbench/routes";
import { localized } from "../language";
import type { SavedProject } from "../storage/database";
import "../storage/keep-work-note";
import * as library from "../storage/library";
import { ProjectStore, unsavedStores } from "../storage/project-store";
import { iconButton, textButton } from "../widgets/buttons";
import { askForName, confirm } from "../widgets/dialog";
import { LightElement } from "../widgets/light-element";
import { showMenu, type MenuItem } from "../widgets/menu";
import { watch } from "../widgets/signal";
import { showToast } from "../widgets/toast";
import { when } from "../widgets/when";
import { card, shelf } from "./cards";
import "./my-projects.css";

/** One row, so that the examples stay in view. */
const SHOWN_AT_FIRST = 5;

/** The shelf of all that this browser keeps, and its bin. */
@localized
@customElement("my-projects")
export class MyProjects extends LightElement {
  @state() private projects: readonly SavedProject[] = [];
  @state() private isForbidden: boolean = false;
  @state() private showsAll: boolean = false;
  @state() private showsBin: boolean = false;

  constructor() {
    super();
    watch(this, () => library.libraryChanged, this.reload);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // A draft can take long to fail when storage is full, and the list must not look lost meanwhile.
    this.reload();
    void library.recoverDrafts().then((stuck) => {
      const known = new Set([...unsavedStores].map(({ id }) => id));
      for (const draft of stuck) if (!known.has(draft.id)) ProjectStore.resume(draft);
    });
  }

  private readonly reload = (): void => {
    library.allProjects().then(
      (projects) => (this.projects = projects),
      () => (this.isForbidden = true),
    );
  };

  protected override render(): TemplateResult | typeof nothing {
    if (this.isForbidden) {
      return html`<p class="note warning">
        ${say("This browser doesn't let Glowbench save. Download your projects to keep them.")}
      </p>`;
    }
    if (this.projects.length === 0) return nothing;
    const binned = this.projects.filter(({ binnedAt }) => binnedAt !== undefined);
    const kept = this.projects.filter(({ binnedAt }) => binnedAt === undefined);
    const shown = this.showsAll ? kept : kept.slice(0, SHOWN_AT_FIRST);
    const showAll = (): boolean => (this.showsAll = true);
    const toggleBin = (): boolean => (this.showsBin = !this.showsBin);
    const backUp = (): unknown =>
      attempt(async () => (await import("../storage/backup")).downloadAllProjects());
    const buttons = html`${shown.length < kept.length ? textButton("down", say("Show all {count}", { count: kept.length }), showAll, "quiet") : nothing}
    ${kept.length > 0 ? textButton("download", say("Download all"), backUp, "quiet") : nothing}
    ${binned.length > 0 ? textButton("bin", say("Bin ({count})", { count: binned.length }), toggleBin, "quiet") : nothing}`;
    return html`${shelf(say("My projects"), shown.map(projectCard), buttons)}
    ${kept.length > 0 ? html`<keep-work-note></keep-work-note>` : nothing}
    ${this.showsBin && binned.length > 0 ? bin(binned) : nothing}`;
  }
}

/** Each project keeps a colour of its own. */
function hueOf(id: string): number {
  return [...id].reduce((hue, letter) => (hue * 31 + letter.charCodeAt(0)) % 360, 0);
}

function projectCard(saved: SavedProject): TemplateResult {
  const { name } = saved.project;
  const more = (event: Event): unknown => showMenu(event, actionsFor(saved));
  return card({
    href: savedHash(saved.id),
    title: name,
    text: when(saved.savedAt),
    backdrop: hueOf(saved.id),
    cast: castOf(saved.project),
    film: saved.film,
    extra: iconButton("more", say("More for “{name}”", { name }), more),
  });
}

function actionsFor(saved: SavedProject): MenuItem[] {
  const { id, project, background, film } = saved;
  const rename = async (): Promise<void> => {
    const name = await askForName(say("Rename the project"), project.name);
    if (name) await library.renameProject(saved, name);
  };
  const copy = (): unknown =>
    library.addProject(
      { ...project, name: say("{name} (copy)", { name: project.name }) },
      background,
      film,
    );
  const moveToBin = async (): Promise<void> => {
    await library.setBinned(id, true);
    showToast(say("“{name}” is in the bin.", { name: project.name }), () =>
      library.setBinned(id, false),
    );
  };
  return [
    { label: say("Rename"), icon: "edit", action: rename },
    { label: say("Make a copy"), icon: "copy", action: copy },
    ...projectFileItems(project, say("Download")),
    { label: say("Put in the bin"), icon: "bin", action: moveToBin },
  ];
}

function bin(binned: readonly SavedProject[]): TemplateResult {
  const row = ({ id, project: { name }, savedAt }: SavedProject): TemplateResult => {
    const restore = (): unknown => attempt(() => library.setBinned(id, false));
    const destroy = async (): Promise<void> => {
      const warning = say("“{name}” and its history will be gone. This can't be undone.", { name });
      const isSure = await confirm(say("Delete for good?"), warning, say("Delete for good"));
      if (isSure) await attempt(() => library.destroyBinned(id));
    };
    return html`<li>
      <strong>${name}</strong><span>${when(savedAt)}</span>
      ${textButton("undo", say("Bring it back"), restore, "small")}
      ${textButton("close", say("Delete for good"), () => void destroy(), "small danger")}
    </li>`;
  };
  return html`<ul class="bin" aria-label=${say("Bin")}>
    ${binned.map(row)}
  </ul>`;
}
