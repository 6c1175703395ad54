// Takes from an extension's folder, wherever that is, the files that a project should hold.
import { checkSize, CONFIG, configOf } from "../../codegen/packages/config";
import type { PackageSource } from "../../runtime/api/package";
import { UserError, words } from "../../runtime/words";
import { LICENCES, packageText } from "../files/package-folder";
import { isFilePath } from "../project/check-packages";

/**
 * Gives nothing if there is no such file. It tells `count` of the bytes before it holds them, and
 * that throws once there are too many.
 */
export type ReadFile = (
  name: string,
  count: (bytes: number) => void,
) => Promise<Uint8Array | undefined>;

const CODE = /\.(ts|asm|s|c|cpp|h|hpp)$/i;
/** An extension works without these. Its pictures, its tutorials and its Python are left behind. */
const EXTRAS = /^_locales\/.*\.json$|\.jres$|^README\.md$/i;

/** As many as a browser asks of one host at a time. */
const AT_ONCE = 6;

async function inTurns<T>(items: readonly T[], work: (item: T) => Promise<void>): Promise<void> {
  const left = [...items];
  const worker = async (): Promise<void> => {
    try {
      while (left.length > 0) await work(left.shift()!);
    } finally {
      left.length = 0;
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, worker));
}

/** Absent if there is no `pxt.json`. Messages call the package `key`. */
export async function collect(
  key: string,
  read: ReadFile,
): Promise<PackageSource["files"] | undefined> {
  let bytes = 0;
  const count = (more: number): void => checkSize(key, 0, (bytes += more));
  const textOf = async (name: string): Promise<string | undefined> => {
    const file = isFilePath(name) ? await read(name.replace(/^\.\//, ""), count) : undefined;
    return file && packageText(file);
  };
  const config = await textOf(CONFIG);
  if (config === undefined) return undefined;
  const listed = configOf({ key, files: { [CONFIG]: config } }).files;
  const wanted = listed.filter((name) => CODE.test(name) || EXTRAS.test(name));
  checkSize(key, wanted.length + 2, bytes);
  const texts = new Map([[CONFIG, config]]);
  await inTurns(wanted, async (name) => {
    const text = await textOf(name);
    if (text !== undefined) texts.set(name, text);
    else if (CODE.test(name))
      throw new UserError(words("The package “{key}” lacks its file {name}.", { key, name }));
  });
  for (const name of LICENCES) {
    const text = await textOf(name);
    if (text === undefined) continue;
    texts.set(name, text);
    break;
  }
  const inOrder = [CONFIG, ...wanted, ...LICENCES].filter((name) => texts.has(name));
  return Object.fromEntries(inOrder.map((name) => [name, texts.get(name)!]));
}

/** MakeCode adds an extension under the name that it gives itself. */
export function keyFor(files: PackageSource["files"], otherwise: string): string {
  const { name = "" } = configOf({ key: otherwise, files });
  const plain = (text: string): string =>
    text
      .replace(/[^\p{L}\p{N}_.-]+/gu, "-")
      .replace(/^[_.-]+|-+$/g, "")
      .slice(0, 80);
  return plain(name) || plain(otherwise) || "extension";
}
