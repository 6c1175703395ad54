// The contract between the home screen's cards and the devices' small drawings.
import type { TemplateResult } from "lit";
import type { Json } from "../../runtime/json";

/** Draws a kind's devices from their views, with nothing to press. */
export interface Still<View = Json> {
  /** One picture each, or one of all. `ever` has each view of the film, to leave room for. */
  draw(views: readonly View[], ever: readonly View[]): TemplateResult[];
  /** For one in a crowd, if its usual picture could not be read at a finger's width. */
  drawSmall?(view: View): TemplateResult;
  isLit(view: View): boolean;
}

/** By kind of device. */
export type Stills = Readonly<Record<string, Still>>;
