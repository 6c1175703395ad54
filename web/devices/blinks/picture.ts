import { html, type TemplateResult } from "lit";
import { placesFor } from "../../../src/project/shapes";
import type { Picture } from "../picture";
import { sketch } from "./dialogs";
import "./tile-table";

const ICON_COLOURS = ["#ffd83d", "#ff4d6d", "#1fd6e8", "#4d79ff", "#1fd6e8", "#4d79ff", "#ff4d6d"];

export const picture: Picture = {
  layout: "shared",
  render: (context): TemplateResult => html`<tile-table .context=${context}></tile-table>`,
  icon: (): TemplateResult => sketch(placesFor("flower"), ICON_COLOURS),
};
