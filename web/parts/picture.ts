// The contract between the page and the parts' pictures.
import type { TemplateResult } from "lit";
import type { JsonObject } from "../../runtime/json";
import type { PartPlan, PartView } from "../../runtime/kernel/part";
import type { Area } from "../devices/small-picture";

/** Records an input for the part's device. */
export type Act = (action: string, ...args: readonly (string | number)[]) => void;

/** Saves some of the part's settings. */
export type SetUp = (settings: JsonObject) => void;

/** For a part that can be clipped on by hand. */
export interface Clippable<View> {
  /** How it looks in the box. */
  readonly sample: View;
  /** A field for each of its pins, by its key in the plan, with the pin modes that would suit it. */
  readonly pins: readonly {
    readonly key: string;
    label(): string;
    readonly suits: readonly string[];
  }[];
  /** Which block goes with it. */
  advice(): string;
}

/** A view comes from the sandbox or, for a check's picture, from a file: `isView` guards the rest. */
export interface PartPicture<View extends PartView = PartView> {
  isView(part: PartView): boolean;
  name(view: View): string;
  /** It takes a row of its own. */
  readonly isWide?: boolean;
  /** Without `act` it is a still picture. An element with a `data-button` is held like a board's. */
  draw(view: View, act?: Act): TemplateResult;
  settings?(view: View, plan: PartPlan | undefined, setUp: SetUp): TemplateResult;
  readonly clippable?: Clippable<View>;
  /** Beside its board on the floor: its size, where the board is 100 wide, and its painting. */
  readonly small: {
    size(view: View): readonly [width: number, height: number];
    paint(pen: CanvasRenderingContext2D, view: View, area: Area): void;
  };
}
