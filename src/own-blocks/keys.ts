/** The last word of each key that is made here. It sets them apart from MakeCode's own. */
export const SUFFIX = "blocks";

/** Other packages from a folder can be changed too, but are not put forward for it. */
export function isMadeHere(key: string): boolean {
  return key.replace(/\d+$/, "").endsWith(`-${SUFFIX}`);
}
