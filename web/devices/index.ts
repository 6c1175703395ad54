import type { Picture } from "./picture";

/** One line a kind of device: `["id", async () => (await import("./folder/file")).picture]`. */
const pictures: ReadonlyMap<string, () => Promise<Picture>> = new Map<
  string,
  () => Promise<Picture>
>([
  ["microbit", async (): Promise<Picture> => (await import("./board/picture")).microbitPicture],
  ["blinks", async (): Promise<Picture> => (await import("./blinks/picture")).picture],
  ["calliope", async (): Promise<Picture> => (await import("./board/picture")).calliopePicture],
  ["panel", async (): Promise<Picture> => (await import("./panel/picture")).picture],
  ["sensehat", async (): Promise<Picture> => (await import("./sensehat/picture")).picture],
]);

/** Fetches a kind's picture, which is not part of the page's first load. */
export async function loadPicture(kind: string): Promise<Picture | undefined> {
  return pictures.get(kind)?.();
}
