// Downloads an extension. GitHub's API allows a whole classroom 60 requests an hour, so it is asked
// only for the newest version, and can be done without. The files come from a host with no such limit.
import { isNewer, repositoryOf, type Address } from "../../codegen/packages/address";
import { CONFIG, configOf } from "../../codegen/packages/config";
import type { StoredPackage } from "../../runtime/api/package";
import { UserError, words } from "../../runtime/words";
import { packageText } from "../files/package-folder";
import { collect, type ReadFile } from "./collect";
import { fetchFile, Unreachable, type Patience } from "./fetch-file";
import { addressText } from "./typed-address";

export interface Hosts {
  readonly api: string;
  readonly files: string;
}

/** The page's content security policy names them too. */
export const GITHUB: Hosts = {
  api: "https://api.github.com",
  files: "https://raw.githubusercontent.com",
};

/** The files' host takes this for the default branch. */
const DEFAULT_BRANCH = "HEAD";
const LONGEST_ANSWER = 2 * 1024 * 1024;

function fieldOf(json: unknown, name: string): string | undefined {
  const value = (json as Record<string, unknown> | null | undefined)?.[name];
  return typeof value === "string" && /^[\w./+-]+$/.test(value) && !value.includes("..")
    ? value
    : undefined;
}

function newestIn(refs: unknown): string | undefined {
  const tags = (Array.isArray(refs) ? refs : [])
    .map((each) => fieldOf(each, "ref")?.replace("refs/tags/", ""))
    .filter((tag) => isNewer(tag, "0.0.0"));
  return tags.reduce((best, tag) => (isNewer(tag, best) ? tag : best), tags.at(0));
}

/** A tag may be written with its `v` or without. */
function spellingsOf(ref: string): string[] {
  if (!/^v?\d+\.\d+\.\d+/.test(ref)) return [ref];
  return [ref, ref.startsWith("v") ? ref.slice(1) : `v${ref}`];
}

export class GitHub {
  /** The API's answers, by path. */
  private readonly answers: Map<string, unknown> = new Map();

  constructor(private readonly hosts: Hosts) {}

  /** Throws a `UserError` that calls the package `key`, or else the signal's reason. */
  async download(address: Address, key: string, patience: Patience): Promise<StoredPackage> {
    try {
      for (const ref of await this.refsToTry(address, key, patience)) {
        const files = await collect(key, this.readerAt(address, ref, patience));
        const at = ref === DEFAULT_BRANCH ? undefined : ref;
        if (files) return { files, from: addressText({ ...address, ref: at }) };
      }
    } catch (error) {
      throw error instanceof Unreachable ? this.failure(key, error) : error;
    }
    const where = addressText(address).replace("github:", "github.com/");
    throw new UserError(
      words(
        "“{key}” was not found: there is no extension at {where}. Check the address. A private one can be added from its folder or its zip.",
        { key, where },
      ),
    );
  }

  private async refsToTry(address: Address, key: string, patience: Patience): Promise<string[]> {
    if (address.ref) return spellingsOf(address.ref);
    const repository = `repos/${repositoryOf({ ...address, folder: undefined })}`;
    try {
      const newest = newestIn(await this.ask(`${repository}/git/refs/tags`, patience));
      const ref = newest ?? fieldOf(await this.ask(repository, patience), "default_branch");
      return ref ? [ref, DEFAULT_BRANCH] : [DEFAULT_BRANCH];
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
    }
    // MakeCode gives each release a tag that is the version in its pxt.json.
    const config = await this.readerAt(address, DEFAULT_BRANCH, patience)(CONFIG, limited());
    if (config === undefined) return [];
    const { version } = configOf({ key, files: { [CONFIG]: packageText(config) } });
    const isVersion = /^\d+\.\d+\.\d+$/.test(version ?? "");
    return [...(isVersion ? spellingsOf(`v${version}`) : []), DEFAULT_BRANCH];
  }

  private async ask(path: string, patience: Patience): Promise<unknown> {
    if (this.answers.has(path)) return this.answers.get(path);
    const bytes = await fetchFile(`${this.hosts.api}/${path}`, limited(), patience);
    if (!bytes) return undefined;
    try {
      return this.answers.set(path, JSON.parse(packageText(bytes))).get(path);
    } catch {
      throw new Unreachable();
    }
  }

  private readerAt({ owner, name, folder }: Address, ref: string, patience: Patience): ReadFile {
    return (file, count) => {
      const steps = [owner, name, ref, folder, file].flatMap((each) => each?.split("/") ?? []);
      const path = steps.map(encodeURIComponent).join("/");
      return fetchFile(`${this.hosts.files}/${path}`, count, patience);
    };
  }

  private failure(key: string, { status }: Unreachable): UserError {
    const { host } = new URL(this.hosts.files);
    return new UserError(
      status === undefined
        ? words(
            "“{key}” could not be downloaded: {host} doesn't answer. Check the connection, or add it from a folder or a zip.",
            { key, host },
          )
        : words(
            "“{key}” could not be downloaded: {host} answered with error {status}. Try again later, or add it from a folder or a zip.",
            { key, host, status: String(status) },
          ),
    );
  }
}

function limited(): (bytes: number) => void {
  let total = 0;
  return (bytes) => {
    if ((total += bytes) > LONGEST_ANSWER) throw new Unreachable();
  };
}
