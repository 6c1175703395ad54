/** Opens the browser's file chooser. `take` is not called if the user cancels. */
export function pickFiles(endings: readonly string[], take: (files: File[]) => unknown): void {
  const input = document.createElement("input");
  input.type = "file";
  input.multiple = true;
  input.accept = endings.join();
  input.addEventListener("change", () => void take([...input.files!]));
  input.click();
}
