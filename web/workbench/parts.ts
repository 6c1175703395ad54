// The kinds of part that plug into the page. `web/app/registry.ts` lists the parts.
import type { TemplateResult } from "lit";
import type { Project } from "../../src/project/project";
import type { IconName } from "../widgets/icons";
import type { MenuItem } from "../widgets/menu";
import type { Workbench } from "./workbench";

interface Part<Module> {
  /** Everywhere, if left out. */
  readonly appliesTo?: (project: Project) => boolean;
  readonly load: () => Promise<Module>;
}

export interface Labelled {
  readonly label: () => string;
  readonly icon: IconName;
}

/** Once shown, it stays on the page until the project is left, hidden while it is not in use. */
export interface Pane extends Part<{ render(workbench: Workbench): TemplateResult }> {
  readonly id: string;
}

export interface Tool extends Labelled, Part<{ open(workbench: Workbench): unknown }> {
  /** A button in the top bar, or an item in its menu. */
  readonly place: "bar" | "menu";
}

export type DownloadFormat = Part<{ menuItems(workbench: Workbench): readonly MenuItem[] }>;

export interface HomeTool extends Labelled {
  readonly load: () => Promise<{ open(): unknown }>;
}

export type HomeShelf = () => Promise<{ render(): TemplateResult }>;

export function applicable<T extends Part<unknown>>(parts: readonly T[], project: Project): T[] {
  return parts.filter((part) => part.appliesTo?.(project) ?? true);
}
