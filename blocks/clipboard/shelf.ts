// Where a copied block waits. Every tab can read localStorage, and unlike the system's clipboard
// it can be read from a menu without the browser asking for leave.
import { clipSchema, type Clip } from "./clip";
import { withoutFiles } from "./extensions";

const KEY = "glowbench-copied-blocks";
/** In characters. The storage is small, and the user's latest edits need it more. */
const LONGEST_STORED = 500_000;

/** The whole of this tab's last clip, and what it gave the storage of that. */
let kept: { readonly whole: string; readonly stored: string } | undefined;

export function shelve(clip: Clip): void {
  const whole = JSON.stringify(clip);
  const stored = whole.length <= LONGEST_STORED ? whole : JSON.stringify(withoutFiles(clip));
  kept = { whole, stored };
  try {
    localStorage.removeItem(KEY);
    if (stored.length <= LONGEST_STORED) localStorage.setItem(KEY, stored);
  } catch {
    // It is full, or forbidden.
  }
}

function storedText(): string | null {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

export function hasShelved(): boolean {
  return (storedText() ?? kept) !== undefined;
}

/** Throws if it is no clip. */
export function shelved(): Clip {
  const stored = storedText();
  const text = stored === null || stored === kept?.stored ? kept?.whole : stored;
  return clipSchema.parse(JSON.parse(text ?? ""));
}
