// The contract between the download dialog and the devices' guides.
import type { TemplateResult } from "lit";

/** The small pictures that a step can have. A `button` is the label of the one to press. */
export interface Drawings {
  plugIn(): TemplateResult;
  saveAs(ending: string): TemplateResult;
  dropOnDrive(ending: string, drive: string): TemplateResult;
  openIn(ending: string, button: string): TemplateResult;
  sendTo(button: string): TemplateResult;
}

/** How a file gets onto the real device, in three steps. */
export type Guide = (
  draw: Drawings,
  board?: string,
) => (readonly [picture: TemplateResult, text: string])[];
