// The ways in which an extension can be asked for.
import type { ExtensionWish } from "../../blocks/base/extension-wish";
import { addressOf, isSameExtension, type Address } from "../../codegen/packages/address";
import type { StoredPackage } from "../../runtime/api/package";
import { say } from "../../speech/reader";
import { keyFor } from "../../src/extensions/collect";
import { hasFiles, NeedsDownload, type Leave, type Order } from "../../src/extensions/gather";
import { filesOfZip, Parcel, ZIP_BYTES, zipTooLarge } from "../../src/extensions/parcel";
import type { Project } from "../../src/project/project";
import { offerUnder } from "./offers";

export interface Job extends Pick<ExtensionWish, "granted" | "group" | "isForAnother"> {
  /** What the user calls it. */
  readonly title: string;
  order(leave: Leave): Promise<Order>;
}

export function jobForWish(wish: ExtensionWish, project: Project): Job {
  const { keys, packages = {}, granted, group, isForAnother } = wish;
  const known = new Map(Object.entries(packages));
  const titleOf = (key: string): string => {
    const offer = offerUnder(key, { ...project, packages: { ...project.packages, ...packages } });
    return offer ? say(offer.title) : key;
  };
  const held = new Map(Object.entries(project.packages ?? {}));
  // A pasted block brings the version that it was made with, but the project's own stays.
  const isNews = ([key, { from }]: [string, StoredPackage]): boolean =>
    keys.includes(key) &&
    !(hasFiles(held.get(key)) && isSameExtension(addressOf(held.get(key)?.from), addressOf(from)));
  const order: Order = {
    keys,
    given: Object.fromEntries([...known].filter(isNews)),
    find: ({ key }) => Promise.resolve([known.get(key)].find(hasFiles)),
  };
  const title = keys.map(titleOf).join(", ");
  return { title, granted, group, isForAnother, order: () => Promise.resolve(order) };
}

/** One that the project holds already keeps its key, and is replaced by this version. */
export function jobForAddress(address: Address, { packages = {} }: Project, key?: string): Job {
  const title = key ?? address.folder?.split("/").at(-1) ?? address.name;
  const isHeld = (each: string): boolean =>
    isSameExtension(addressOf(packages[each].from), address);
  const order = async ({ download }: Leave): Promise<Order> => {
    if (!download) throw new NeedsDownload(address);
    const stored = await download(address, title);
    const chosen = key ?? Object.keys(packages).find(isHeld) ?? keyFor(stored.files, title);
    return { keys: [chosen], given: { [chosen]: stored } };
  };
  return { title, order };
}

async function bytesOf(file: File): Promise<Uint8Array> {
  return new Uint8Array(await file.arrayBuffer());
}

async function parcelOf(name: string, files: readonly File[]): Promise<Parcel> {
  const [first] = files;
  if (files.length === 1 && !/\/|^pxt\.json$/.test(first.name)) {
    if (first.size > ZIP_BYTES) throw zipTooLarge(name);
    return new Parcel(name, filesOfZip(name, await bytesOf(first)));
  }
  return new Parcel(
    name,
    files.map((file) => ({ path: file.name, size: file.size, read: () => bytesOf(file) })),
  );
}

/** A zip, or the files of a folder with their paths for names. There is at least one. */
export function jobForFiles(files: readonly File[], key?: string): Job {
  const [title] = files[0].name.split("/");
  const order = async (): Promise<Order> => {
    const parcel = await parcelOf(title, files);
    const main = await parcel.main();
    const chosen = key ?? main.key;
    return { keys: [chosen], given: { [chosen]: main.stored }, find: (wish) => parcel.find(wish) };
  };
  return { title, order };
}
