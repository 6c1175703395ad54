// Where a dependency comes from, as MakeCode writes that: `github:owner/name/folder#ref`.

export interface Address {
  readonly owner: string;
  readonly name: string;
  /** Inside a repository that holds several extensions. */
  readonly folder?: string;
  /** A tag, a branch or a commit. */
  readonly ref?: string;
}

const ADDRESS = /^github:([\w.-]+)\/([\w.-]+)(?:\/([\w./-]*))?(?:#([\w./+-]*))?$/i;

/** Absent for `*` and all else that is not on GitHub. */
export function addressOf(text: string | undefined): Address | undefined {
  const [, owner, name, folder, ref] = ADDRESS.exec(text?.trim() ?? "") ?? [];
  if (!owner) return undefined;
  const steps = (folder ?? "").split("/").filter((step) => step !== "");
  const isAstray = [owner, name, ...steps, ...(ref ?? "").split("/")].some((step) =>
    /^\.+$/.test(step),
  );
  if (isAstray) return undefined;
  return { owner, name, ...(steps.length > 0 && { folder: steps.join("/") }), ...(ref && { ref }) };
}

/** `owner/name` or `owner/name/folder`. */
export function repositoryOf({ owner, name, folder }: Address): string {
  return [owner, name, ...(folder ? [folder] : [])].join("/");
}

/** Whatever their versions. GitHub doesn't mind letter case. */
export function isSameExtension(a: Address | undefined, b: Address | undefined): boolean {
  return !!a && !!b && repositoryOf(a).toLowerCase() === repositoryOf(b).toLowerCase();
}

function versionOf(ref: string | undefined): number[] | undefined {
  return /^v?(\d+)\.(\d+)\.(\d+)$/
    .exec(ref ?? "")
    ?.slice(1)
    .map(Number);
}

/** False unless both are tags such as `v1.2.0`. */
export function isNewer(ref: string | undefined, than: string | undefined): boolean {
  const [a, b] = [versionOf(ref), versionOf(than)];
  return !!a && !!b && (a[0] - b[0] || a[1] - b[1] || a[2] - b[2]) > 0;
}
