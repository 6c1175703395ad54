import { html, type TemplateResult } from "lit";
import { placesFor } from "../../../src/project/shapes";
import type { SharedPicture } from "../picture";
import { sketch } from "./dialogs";
import "./tile-table";
import { Tiles } from "./tiles";

const ICON_COLOURS = ["#ffd83d", "#ff4d6d", "#1fd6e8", "#4d79ff", "#1fd6e8", "#4d79ff", "#ff4d6d"];

export const picture: SharedPicture<Tiles> = {
  layout: "shared",
  framing: { leastScale: 0.5, fittedScale: 64, mostScale: 120, margin: { x: 2.4, y: 1.7 } },
  layer: (bench) => new Tiles(bench),
  render: ({ programs }, surface, tiles): TemplateResult =>
    html`<tile-table .surface=${surface} .tiles=${tiles} .programs=${programs}></tile-table>`,
  renderControls: ({ programs }, surface, tiles): TemplateResult =>
    html`<tile-table guest .surface=${surface} .tiles=${tiles} .programs=${programs}></tile-table>`,
  icon: (): TemplateResult => sketch(placesFor("flower"), ICON_COLOURS),
};
