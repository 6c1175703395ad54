/** Long enough for a tablet to ask where the file should go. */
const KEEP_URL_MS = 60_000;

/** Hands a file to the browser's downloads. The browser makes its name safe for the disk. */
export function saveFile(name: string, content: string | Uint8Array | Blob): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(
    new Blob([content as BlobPart], { type: "application/octet-stream" }),
  );
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MS);
}
