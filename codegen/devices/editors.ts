// The kinds of device that MakeCode has an editor for.
import type { MakeCodeEditor } from "../targets/editor";
import { calliopeEditor } from "./makecode/calliope";
import { microbitEditor } from "./makecode/microbit";

export const editors: readonly MakeCodeEditor[] = [microbitEditor, calliopeEditor];

/** The one whose compiler we carry. The oldest files, which name no editor, are from it too. */
export const originalEditor: MakeCodeEditor = microbitEditor;

export function editorFor(device: string): MakeCodeEditor | undefined {
  return editors.find((each) => each.device === device);
}
