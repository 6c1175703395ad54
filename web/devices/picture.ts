// The contract between the page and the devices' pictures.
import type { TemplateResult } from "lit";
import type { Json } from "../../runtime/json";
import type { Faults } from "../../runtime/kernel/faults";
import type { PartView } from "../../runtime/kernel/part";
import type { Effect } from "../../runtime/kernel/records";
import type { Program, ProjectDevice } from "../../src/project/project";
import type { Framing } from "../surface/camera";
import type { Layer, Thing } from "../surface/layer";
import type { Surface } from "../surface/surface";
import type { Unsubscribe } from "../widgets/signal";
import type { SmallPicture } from "./small-picture";

/** What a picture may know of the running bench, and do to it. */
export interface BenchPort {
  /** All of the project's, of every kind. */
  readonly devices: readonly ProjectDevice[];
  /** While a check is recorded, moving a tile is part of that and doesn't change the project. */
  readonly isRecording: boolean;
  /** Those that hold just now. A device that a change concerns gets a new view. */
  readonly faults?: Faults;
  /** The latest of the device's `view()`. */
  viewOf(device: string): Json | undefined;
  /** Whether the device's view is from before the latest thing that was done to it. */
  lagsBehind(device: string): boolean;
  /** Calls back once a frame with the devices whose views have changed. */
  onViews(listener: (changed: ReadonlySet<string>) => void): Unsubscribe;
  onEffect(listener: (effect: Effect) => void): Unsubscribe;
  /** Records an input, now: `act("1", "down", "A")`. */
  act(device: string, action: string, ...args: readonly (string | number)[]): void;
  variablesOf(device: string): Promise<Record<string, Json>>;
  /** A value of one of those variables as people read it, with a choice by its name. */
  variableText(device: string, variable: string, value: Json | undefined): string;
  /**
   * Saves a change to the project's devices, as one step to undo. The bench restarts, unless inputs
   * have already made the same change to the running one, as when a tile is moved. A `toast` says
   * what was taken away, and offers to bring it back.
   */
  editDevices(
    edit: (devices: readonly ProjectDevice[]) => readonly ProjectDevice[],
    toast?: string,
  ): void;
  /** Shows a program's tab. */
  showProgram(program: string): void;
}

/** The parts on a device's pins, as its view has them. */
export function partsIn(view: Json | undefined): readonly PartView[] {
  return (view as { parts?: PartView[] } | undefined)?.parts ?? [];
}

export interface PictureContext {
  readonly bench: BenchPort;
  /** One device or, for a `shared` picture, all of its kind. */
  readonly devices: readonly ProjectDevice[];
  readonly programs: readonly Program[];
  /** The device's place among the bench's cards, from 0, which decides its keys. */
  readonly seat: number;
  readonly muted: boolean;
  /** Devices to draw attention to, such as the odd one out in a failed check. */
  readonly marked: ReadonlySet<string>;
}

/** A kind whose devices each have a card of their own. */
export interface CardPicture {
  readonly layout: "one-each";
  render(context: PictureContext): TemplateResult;
  /** How it looks on the floor. */
  readonly small: SmallPicture;
  /** A small still drawing, for menus and example cards. */
  icon(): TemplateResult;
}

/** The devices of one kind, as things on a surface. A thing's id is its device's. */
export interface DeviceLayer<T extends Thing = Thing> extends Layer<T> {
  /** Makes its things those of these devices. */
  show(devices: readonly ProjectDevice[]): void;
}

/** A kind whose devices all lie on one surface. */
export interface SharedPicture<L extends DeviceLayer = DeviceLayer> {
  readonly layout: "shared";
  readonly framing: Framing;
  /** Says what shape they have, how they look, where they may lie and what a press means. */
  layer(bench: BenchPort): L;
  /** A `<surface-view>` of the surface, with the kind's own controls round it. */
  render(context: PictureContext, surface: Surface, layer: L): TemplateResult;
  /** Those controls alone, for when the surface is the floor. */
  renderControls(context: PictureContext, surface: Surface, layer: L): TemplateResult;
  icon(): TemplateResult;
}

export type Picture = CardPicture | SharedPicture;
