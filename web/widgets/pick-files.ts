/**
 * Opens the browser's file chooser. `take` is not called if the user cancels. It offers every
 * file, because a tablet greys out the endings in `accept` that it doesn't know, such as .hex.
 */
export function askForFiles(take: (files: File[]) => unknown): void {
  ask(take, false);
}

/** `take` gets all the files in the folder and below it. */
export function askForFolder(take: (files: File[]) => unknown): void {
  ask(take, true);
}

function ask(take: (files: File[]) => unknown, isFolder: boolean): void {
  const input = document.createElement("input");
  input.type = "file";
  input.multiple = true;
  input.webkitdirectory = isFolder;
  input.hidden = true;
  input.addEventListener("change", () => {
    input.remove();
    void take([...input.files!]);
  });
  input.addEventListener("cancel", () => input.remove());
  // Safari may forget an input that is not in the page while the chooser is open.
  document.body.append(input);
  input.click();
}
