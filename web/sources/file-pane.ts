// The row of a program's files, which shows only once there is more than one, and the open file.
import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { Extensions } from "../../runtime/api/package";
import { say } from "../../speech/reader";
import { isEditable } from "../../src/lessons/handed-out";
import { isMadeHere } from "../../src/own-blocks/keys";
import { filesOfPackage, furtherFile, keyOfPath } from "../../src/project/further-files";
import type { FurtherFile } from "../../src/project/further-files";
import { iconButton } from "../widgets/buttons";
import { attempt } from "../widgets/failures";
import { icon, type IconName } from "../widgets/icons";
import { showMenu } from "../widgets/menu";
import { drawerNameIn } from "../running/drawer-names";
import type { Workbench } from "../workbench/workbench";
import { WorkbenchElement } from "../workbench/workbench-element";
import "./file-editor";
import { askForNewFile, fileItems } from "./file-menu";
import "./file-pane.css";

const loadTools = (): Promise<typeof import("../own-blocks/open")> => import("../own-blocks/open");

interface Tab {
  readonly label: string;
  readonly icon: IconName;
  readonly isOpen: boolean;
  /** Whether a problem in this file is the tab's. */
  holds(path: string | undefined): boolean;
  open(): unknown;
  /** Shown while it is open. */
  readonly tools?: unknown;
}

@customElement("file-pane")
export class FilePane extends WorkbenchElement {
  /** The last that were read, which stand in while an edit is being read. */
  private extensions?: Extensions;

  protected override willUpdate(): void {
    const { extensions } = this.workbench;
    if (extensions !== "reading") this.extensions = extensions;
  }

  protected override render(): TemplateResult | typeof nothing {
    const { workbench, extensions } = this;
    const { project, program, file: path } = workbench;
    const file = path === undefined ? undefined : furtherFile(project, program, path, extensions);
    const own = (program.uses ?? []).filter((key) => isMadeHere(key) && isEditable(project, key));
    const keys = [...new Set([...own, ...(file?.key === undefined ? [] : [file.key])])];
    const names = Object.keys(program.files ?? {});
    if (keys.length + names.length === 0) return nothing;
    const tabs = [
      this.fileTab(undefined),
      ...names.map((name) => this.fileTab(name)),
      ...keys.map((key) => this.packageTab(key, file)),
    ];
    const add = (): void => void attempt(() => askForNewFile(workbench));
    return html`<nav class="file-row" aria-label=${say("Files")}>
        <ul>
          ${tabs.map((tab) => this.draw(tab))}
        </ul>
        ${names.length > 0 ? iconButton("add", say("Add a file"), add, "quiet small") : nothing}
      </nav>
      ${file && html`<file-editor .workbench=${workbench} .file=${file} .extensions=${extensions}></file-editor>`}`;
  }

  private fileTab(name: string | undefined): Tab {
    const { workbench } = this;
    const showItems = (event: Event): unknown => showMenu(event, fileItems(workbench, name!));
    return {
      label: name ?? (workbench.program.files ? "main.ts" : say("Program")),
      icon: "file",
      isOpen: workbench.file === name,
      holds: (path) => path === name,
      open: () => workbench.arrange({ file: name, highlight: [] }),
      tools:
        name && iconButton("down", say("More for “{id}”", { id: name }), showItems, "quiet small"),
    };
  }

  private packageTab(key: string, open: FurtherFile | undefined): Tab {
    const { workbench, extensions } = this;
    const { project, program } = workbench;
    const drawer = drawerNameIn(extensions, key);
    const label = drawer ? say(drawer) : key;
    const showItems = async (button: Element): Promise<void> => {
      const items = (await loadTools()).packageItems(workbench, key);
      const others = items.filter((item) => item.icon !== "code");
      await showMenu(button, others);
    };
    const more = ({ currentTarget }: Event): void =>
      void attempt(() => showItems(currentTarget as Element));
    const close = (): void => workbench.arrange({ file: undefined, highlight: [] });
    const tool = isEditable(project, key)
      ? iconButton("more", say("More for “{id}”", { id: label }), more, "quiet small")
      : iconButton("close", say("Close"), close, "quiet small");
    return {
      label,
      icon: "blocks",
      isOpen: open?.key === key,
      holds: (path) => path !== undefined && keyOfPath(program, path) === key,
      open: async () => (await import("../own-blocks/actions")).showSource(workbench, key),
      tools: html`${this.fileChoice(filesOfPackage(project, key, extensions), open)}${tool}`,
    };
  }

  private fileChoice(files: readonly FurtherFile[], open: FurtherFile | undefined): unknown {
    if (files.length < 2) return nothing;
    const choose = ({ target }: Event): void =>
      this.workbench.arrange({ file: (target as HTMLSelectElement).value, highlight: [] });
    return html`<select class="field small" aria-label=${say("File")} @change=${choose}>
      ${files.map(({ path, name }) => html`<option value=${path} .selected=${path === open?.path}>${name}</option>`)}
    </select>`;
  }

  private draw(tab: Tab): TemplateResult {
    const { bench, program } = this.workbench;
    const hasError = bench.problems.some(
      ({ program: id, severity, place, inside }) =>
        id === program.id && severity === "error" && !!place && tab.holds((inside ?? place).file),
    );
    return html`<li class=${tab.isOpen ? "open" : ""}>
      <button
        type="button"
        class="button quiet small"
        aria-current=${tab.isOpen}
        @click=${(): unknown => tab.isOpen || attempt(tab.open)}
      >
        ${icon(tab.icon)}<bdi>${tab.label}</bdi>
        ${hasError ? html`<span class="flag" role="img" aria-label=${say("has an error")}>${icon("error")}</span>` : nothing}
      </button>
      ${tab.isOpen ? tab.tools : nothing}
    </li>`;
  }
}

export function render(workbench: Workbench): TemplateResult {
  return html`<file-pane .workbench=${workbench}></file-pane>`;
}
