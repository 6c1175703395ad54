import type { StoredPackage } from "../../runtime/api/package";

/** Extensions that the open program should get. */
export interface ExtensionWish {
  readonly keys: readonly string[];
  /** What is known of them, and of those that they need. One with no files is only named. */
  readonly packages?: Readonly<Record<string, StoredPackage>>;
  /** Another extension needs them, and the program itself does not. */
  readonly isForAnother?: boolean;
  /** Called once the program's blocks can be edited again, with the extensions. */
  readonly granted?: () => void;
  /** Adding them is one step to undo with the edits of this group that follow. */
  readonly group?: string;
}

/** Bubbles up from the editor. With no wish, the user wants to choose. */
export type ExtensionsRequest = CustomEvent<ExtensionWish | null>;

export function askForExtensions(from: Element, wish: ExtensionWish | null = null): void {
  from.dispatchEvent(new CustomEvent("extensions-request", { bubbles: true, detail: wish }));
}
