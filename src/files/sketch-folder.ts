// Which of a folder's files make up which sketch.
import { isTaken } from "../../codegen/cpp/taken-names";
import { folded, isCompiled, isTab, placesFor } from "../../codegen/ino/sketch-files";
import { ENTRY_POINTS, survey, type Survey } from "../../codegen/ino/survey";
import { limits, tooLarge } from "../../runtime/limits";
import { UserError } from "../../runtime/words";
import { kindsTaking } from "../export/formats";
import { baseName } from "../project/file-names";
import { walk, type Folder } from "./folder";
import type { UserFile } from "./open-file";
import { cleanSource, decodeLoosely } from "../project/text";

/** What GitHub, a browser or a file manager adds to a folder's name. */
const ADDED_TO_NAME = /(-(main|master))?( ?\(\d+\)|( -)? (copy|kopie)( \(?\d+\)?)?| \d+)?$/;

const DEVICE_NAMES: ReadonlySet<string> = new Set(
  kindsTaking("ino").flatMap(({ api }) => api.map(({ name }) => name)),
);

/** What these files call, and neither they nor the device define. */
export function callsFromElsewhere(files: readonly Survey[]): string[] {
  const defined = new Set(files.flatMap(({ defines }) => [...defines]));
  return files
    .flatMap(({ calls }) => [...calls])
    .filter((name) => !defined.has(name) && !DEVICE_NAMES.has(name) && !isTaken(name));
}

/**
 * A folder that is named after one of its `.ino` files is that sketch's, as in the Arduino IDE. In
 * any other, such as Downloads, a file joins a sketch only if the sketch needs it.
 */
export class SketchFolder {
  /** The tab that has the folder's name. */
  readonly namesake: string | undefined;
  private readonly tabs: readonly string[];
  private readonly surveys: Map<string, Survey | undefined> = new Map();
  private readonly sketches: Map<string, readonly string[]> = new Map();
  private sources: readonly string[] | undefined;
  private mainFiles: ReadonlySet<string> | undefined;

  constructor(private readonly folder: Folder) {
    this.tabs = folder.files.filter(isTab);
    this.namesake = this.findNamesake();
  }

  has(file: string): boolean {
    return this.folder.files.includes(file);
  }

  private findNamesake(): string | undefined {
    const name = folded(this.folder.name);
    const tabFor = (wish: string): string | undefined =>
      this.tabs.find((tab) => folded(baseName(tab)) === wish);
    return tabFor(name) ?? tabFor(name.replace(ADDED_TO_NAME, ""));
  }

  /** The main file of each sketch. A tab that belongs to none counts as one. */
  mains(): string[] {
    const taken = new Set([...this.starts].flatMap((main) => this.partsOf(main)));
    return this.tabs.filter((tab) => this.starts.has(tab) || !taken.has(tab));
  }

  mainFor(file: string): string | undefined {
    if (this.starts.has(file)) return file;
    const owners = [...this.starts].filter((main) => this.partsOf(main).includes(file));
    return owners.length === 1 ? owners[0] : undefined;
  }

  /** The paths of a sketch's other files. */
  partsOf(main: string): readonly string[] {
    if (!this.sketches.has(main)) this.sketches.set(main, this.gather(main));
    return this.sketches.get(main)!;
  }

  othersOf(main: string): UserFile[] {
    let size = 0;
    return this.partsOf(main).map((name) => {
      const bytes = this.read(name);
      if ((size += bytes.length) > limits.fileBytes) throw tooLarge();
      return { name, bytes };
    });
  }

  /** The files that a sketch starts from. Two that each have a `setup` are two sketches. */
  private get starts(): ReadonlySet<string> {
    const { namesake } = this;
    if (this.mainFiles) return this.mainFiles;
    const has = (tab: string, name: string): boolean =>
      !!this.surveyOf(tab)?.[namesake ? "alwaysDefines" : "defines"].has(name);
    const count = (name: string): number => this.tabs.filter((tab) => has(tab, name)).length;
    const repeated = ENTRY_POINTS.filter((name) => count(name) > 1);
    const isRival = (tab: string): boolean =>
      tab === namesake || repeated.some((name) => has(tab, name));
    const hasOneSetup = count("setup") === 1;
    const isWhole = (tab: string): boolean =>
      has(tab, "setup") || (has(tab, "loop") && (!hasOneSetup || repeated.includes("loop")));
    return (this.mainFiles = new Set(this.tabs.filter(namesake ? isRival : isWhole)));
  }

  private gather(main: string): string[] {
    const spareTabs = this.tabs.filter((tab) => tab !== main && !this.starts.has(tab));
    const spare = [...spareTabs, ...this.compiled];
    const isAlone = this.starts.size === 1 && this.starts.has(main);
    const parts = new Set(isAlone && main === this.namesake ? [main, ...spare] : [main]);
    for (let size = 0; size < parts.size;) {
      size = parts.size;
      for (const part of parts) for (const header of this.includedBy(part)) parts.add(header);
      if (!this.starts.has(main)) break;
      const needed = this.neededBy(parts, spare);
      // The folder's only sketch has tabs, so it is that sketch's folder under another name.
      const more = isAlone && needed.some(isTab) ? [...needed, ...spareTabs] : needed;
      for (const file of more) parts.add(file);
    }
    return [...parts].slice(1);
  }

  /** Those that define what the sketch lacks, and the code that goes with its headers. */
  private neededBy(parts: ReadonlySet<string>, spare: readonly string[]): string[] {
    const surveys = [...parts].flatMap((part) => this.surveyOf(part) ?? []);
    const isDefined = (name: string): boolean => surveys.some(({ defines }) => defines.has(name));
    const lacking = new Set(callsFromElsewhere(surveys));
    if (!isDefined("loop")) lacking.add("loop");
    const hasHeaders = [...parts].some((part) => !isTab(part));
    const goesWithHeader = (file: string): boolean =>
      this.includedBy(file).some((header) => parts.has(header));
    const fillsGap = (file: string): boolean =>
      [...(this.surveyOf(file)?.defines ?? [])].some((name) => lacking.has(name));
    const isProgram = (file: string): boolean =>
      ["main", "setup"].some((name) => this.surveyOf(file)?.defines.has(name));
    return spare.filter(
      (file) =>
        !parts.has(file) &&
        !isProgram(file) &&
        (fillsGap(file) || (hasHeaders && !isTab(file) && goesWithHeader(file))),
    );
  }

  private get compiled(): readonly string[] {
    if (this.sources) return this.sources;
    const paths = [...this.folder.files];
    if (this.folder.folders.includes("src")) {
      walk(this.folder.enter("src"), ({ files }, path) => {
        for (const file of files) paths.push(`src/${path}${file}`);
      });
    }
    return (this.sources = paths.filter(isCompiled));
  }

  private includedBy(file: string): string[] {
    const places = this.surveyOf(file)?.includes.map((name) => placesFor(name, file)) ?? [];
    return places.flatMap((each) => each.flatMap((place) => this.find(place) ?? []).slice(0, 1));
  }

  /** The path as the folder spells it. */
  private find(path: string, folder: Folder = this.folder): string | undefined {
    const [step, ...rest] = path.split("/");
    const names = rest.length > 0 ? folder.folders : folder.files;
    const name = names.includes(step) ? step : names.find((each) => folded(each) === folded(step));
    if (name === undefined || rest.length === 0) return name;
    const inner = this.find(rest.join("/"), folder.enter(name));
    return inner && `${name}/${inner}`;
  }

  private read(path: string): Uint8Array {
    const steps = path.split("/");
    const name = steps.pop()!;
    return steps.reduce((folder, step) => folder.enter(step), this.folder).read(name);
  }

  /** A neighbour that can't be read is no reason to refuse a sketch that doesn't need it. */
  private surveyOf(path: string): Survey | undefined {
    if (this.surveys.has(path)) return this.surveys.get(path);
    let found: Survey | undefined;
    try {
      found = survey(cleanSource(decodeLoosely(this.read(path))));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
    }
    this.surveys.set(path, found);
    return found;
  }
}
