// A folder or a zip with an extension in it, and perhaps some that it needs. Only the files that
// matter are ever read, since a repository may hold large pictures.
import { unzipSync } from "fflate";
import { addressOf } from "../../codegen/packages/address";
import { CONFIG, configOf, type Config } from "../../codegen/packages/config";
import type { StoredPackage } from "../../runtime/api/package";
import { limits } from "../../runtime/limits";
import type { MissingPackage } from "../../runtime/problem";
import { quotedList, UserError, words } from "../../runtime/words";
import { packageText } from "../files/package-folder";
import { isHidden } from "../project/file-names";
import { collect, keyFor, type ReadFile } from "./collect";

export interface ParcelFile {
  /** With slashes. */
  readonly path: string;
  readonly size: number;
  read(): Promise<Uint8Array>;
}

export const ZIP_BYTES = 4 * limits.fileBytes;

export function zipTooLarge(name: string): UserError {
  const megabytes = ZIP_BYTES / 2 ** 20;
  return new UserError(
    words("“{name}” is too large: the limit for a zip is {megabytes} MB.", { name, megabytes }),
  );
}

/** No file can outgrow the size that the zip states for it. */
export function filesOfZip(name: string, zip: Uint8Array): ParcelFile[] {
  const unzip = (filter: (path: string, size: number) => boolean): Uint8Array => {
    try {
      const files = unzipSync(zip, {
        filter: (file) => filter(file.name, Math.max(file.size, file.originalSize)),
      });
      return Object.values(files)[0];
    } catch {
      throw new UserError(words("“{name}” is no zip file, or it is damaged.", { name }));
    }
  };
  const files: ParcelFile[] = [];
  unzip((path, size) => {
    const read = (): Promise<Uint8Array> =>
      Promise.resolve(unzip((other, otherSize) => other === path && otherSize === size));
    files.push({ path: path.replaceAll("\\", "/"), size, read });
    return false;
  });
  return files;
}

interface Place {
  /** Empty, or ends in a slash. */
  readonly path: string;
  /** The folder's. */
  readonly name: string;
  readonly config?: Config;
}

const depthOf = (path: string): number => path.split("/").length;

function answersTo({ name, config }: Place, { key, from }: MissingPackage): boolean {
  const wanted = [key, addressOf(from)?.name].map((each) => each?.toLowerCase());
  // GitHub puts the branch or the version after a folder's name.
  const names = [name, name.replace(/-(main|master|v?[\d.]+)$/, ""), config?.name];
  return names.some((each) => each && wanted.includes(each.toLowerCase()));
}

export class Parcel {
  private readonly files: ReadonlyMap<string, ParcelFile>;
  private places?: Promise<Place[]>;

  constructor(
    readonly name: string,
    files: readonly ParcelFile[],
  ) {
    const shown = files.filter(({ path }) => !isHidden(path));
    this.files = new Map(shown.map((file) => [file.path.replace(/^\.?\//, ""), file]));
  }

  /** The outermost extension, or of several side by side the one that needs the others. */
  async main(): Promise<{ key: string; stored: StoredPackage }> {
    const places = await this.allPlaces();
    const outermost = places.filter(({ path }) => depthOf(path) === depthOf(places[0].path));
    const wishes = outermost.flatMap(({ config }) => [...(config?.dependencies ?? [])]);
    const unneeded = outermost.filter(
      (place) => !wishes.some(([key, from]) => answersTo(place, { key, from })),
    );
    const [place, another] = unneeded.length > 0 ? unneeded : outermost.slice(0, 1);
    const { name } = this;
    if (!place) {
      throw new UserError(
        words("“{name}” is not an extension: there is no pxt.json in it.", { name }),
      );
    }
    if (another) {
      const names = quotedList(unneeded.slice(0, 5).map((each) => each.name));
      throw new UserError(
        words("“{name}” holds several extensions: {names}. Choose the folder of one.", {
          name,
          names,
        }),
      );
    }
    const files = (await collect(place.config?.name ?? place.name, this.readerAt(place.path)))!;
    return { key: keyFor(files, place.name), stored: { files } };
  }

  async find(wish: MissingPackage): Promise<StoredPackage | undefined> {
    const place = (await this.allPlaces()).find((each) => answersTo(each, wish));
    const files = place && (await collect(wish.key, this.readerAt(place.path)));
    return files && { files };
  }

  /** The outermost first. */
  private allPlaces(): Promise<Place[]> {
    const paths = [...this.files.keys()]
      .filter((path) => path === CONFIG || path.endsWith(`/${CONFIG}`))
      .map((path) => path.slice(0, -CONFIG.length))
      .sort((a, b) => depthOf(a) - depthOf(b))
      .slice(0, 2 * limits.packages);
    return (this.places ??= Promise.all(paths.map((path) => this.placeAt(path))));
  }

  /** A damaged `pxt.json` matters only if its package is wanted. */
  private async placeAt(path: string): Promise<Place> {
    const name = path.split("/").at(-2) ?? this.name.replace(/\.zip$/i, "");
    const file = this.files.get(path + CONFIG)!;
    if (file.size > limits.packageLetters) return { path, name };
    const text = packageText(await file.read());
    try {
      return { path, name, config: configOf({ key: name, files: { [CONFIG]: text } }) };
    } catch {
      return { path, name };
    }
  }

  private readerAt(path: string): ReadFile {
    return async (name, count) => {
      const file = this.files.get(path + name);
      if (!file) return undefined;
      count(file.size);
      return file.read();
    };
  }
}
