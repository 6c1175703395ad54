export const openableEndings = [".json", ".ts", ".ino", ".hex", ".mkcd", ".txt", ".url"] as const;
export type OpenableEnding = (typeof openableEndings)[number];

/** Notepad and some browsers put .txt after the ending that a file was given. */
function asNamed(fileName: string): string {
  return fileName.replace(/(\.(?:json|ts|ino|hex|mkcd))\.txt$/i, "$1");
}

export function openableEnding(fileName: string): OpenableEnding | undefined {
  // Sketches from before Arduino 1.0 end in .pde.
  const name = asNamed(fileName)
    .toLowerCase()
    .replace(/\.pde$/, ".ino");
  return openableEndings.find((ending) => name.endsWith(ending));
}

export function isZip(fileName: string): boolean {
  return /\.zip$/i.test(fileName);
}

/** A C or C++ file, which opens only as a part of a sketch. */
export function isSketchPart(fileName: string): boolean {
  return /\.(h|hh|hpp|c|cc|cpp|cxx|tpp|ipp|inc|def)$/i.test(fileName);
}

/** macOS adds a hidden twin of each file. The `./` that tar puts before a name hides nothing. */
export function isHidden(path: string): boolean {
  return /(^|\/)(\.[^/]|(__MACOSX|node_modules)\/)/.test(path);
}

/** For a file in a folder or a zip. */
function isWorthReading(path: string): boolean {
  return (
    (openableEnding(path) !== undefined || isSketchPart(path) || isZip(path)) && !isHidden(path)
  );
}

/** Of the files that a MakeCode project or extension lists, those that are text. */
export function isPackageText(path: string): boolean {
  return /\.(ts|asm|s|json|jres|md|svg|py|blocks|txt)$/i.test(path) || isSketchPart(path);
}

export function isMakeCodeConfig(path: string): boolean {
  return /(^|[\\/])pxt\.json$/.test(path);
}

/** For one of these paths: below a `pxt.json`, more kinds of file count. */
export function worthReadingAmong(paths: readonly string[]): (path: string) => boolean {
  const homes = new Set(paths.filter(isMakeCodeConfig).map(folderPart));
  const isInHome = (path: string): boolean =>
    homes.has("") ||
    [...path.matchAll(/\//g)].some(({ index }) => homes.has(path.slice(0, index + 1)));
  return (path) =>
    isWorthReading(path) || (isPackageText(path) && !isHidden(path) && isInHome(path));
}

/** Empty, or it ends in a slash. */
export function folderPart(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

/** A file's name without its folders and its ending. */
export function baseName(fileName: string): string {
  return asNamed(fileName)
    .replace(/^.*[\\/]/, "")
    .replace(/(\.glowbench|\.link)?\.[^.]*$/i, "");
}

/** A path without its ending, and without a sketch's name twice: `Ada/game/game.ino` is `Ada/game`. */
export function titleOf(path: string): string {
  const steps = path.split("/").map((step) => (isZip(step) ? baseName(step) : step));
  if (isMakeCodeConfig(path) && steps.length > 1) steps.pop();
  else if (openableEnding(path)) steps.push(baseName(steps.pop()!));
  const isSketch = openableEnding(path) === ".ino";
  return steps.filter((step, i) => !isSketch || step !== steps[i - 1]).join("/");
}

/** Windows takes such a file for a device, whatever its ending. */
const WINDOWS_DEVICE = /^(con|prn|aux|nul|(com|lpt)\d)(?= *(\.|$))/i;

/** A name that every file system takes, and that can't lead out of its folder. */
export function safeFileName(name: string): string {
  const plain = name.replace(/[\p{Cc}<>:"/\\|?*]+/gu, "-").replace(/^[.\s]+|[.\s]+$/g, "");
  const allowed = plain.replace(WINDOWS_DEVICE, "$&-");
  // Counted in characters, so that four bytes each still fit a name's 255.
  return [...allowed].slice(0, 55).join("") || "project";
}

/** A safe name for each. They differ by more than letter case, which Windows and macOS ignore. */
export function distinctFileNames(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map(safeFileName).map((base) => {
    let name = base;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${base} (${copy})`;
    taken.add(name.toLowerCase());
    return name;
  });
}
