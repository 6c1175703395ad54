import { msg } from "@lit/localize";
import { html, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import { unpackFace } from "../../../runtime/devices/blinks/view";
import type { Json } from "../../../runtime/json";
import { describe, lookOf, nameOf } from "./light";
import type { ShownTile } from "./tiles";

/** What a tile's faces send and hear, and its variables. */
export function inspector(
  tile: ShownTile | undefined,
  variables: Readonly<Record<string, Json>>,
): TemplateResult {
  if (!tile) return html`<p>${msg("Point at a tile to see what it sends and hears.")}</p>`;
  const faces = tile.faces.map(unpackFace);
  const row = (title: string, cells: readonly (string | number)[]): TemplateResult =>
    html`<tr>
      <th scope="row">${title}</th>
      ${cells.map((cell) => html`<td>${cell}</td>`)}
    </tr>`;
  return html`<table>
      <caption>
        ${describe(tile)}
      </caption>
      <tr>
        <th scope="row">${msg("Face")}</th>
        ${faces.map(
          ({ color }, face) =>
            html`<th
              scope="col"
              title=${nameOf(color)}
              style=${styleMap({ borderColor: lookOf(color) })}
            >
              ${face}
            </th>`,
        )}
      </tr>
      ${row(
        msg("Sends"),
        faces.map(({ sent }) => sent),
      )}
      ${row(
        msg("Hears"),
        faces.map(({ heard, hasNeighbour }) => (hasNeighbour ? heard : "–")),
      )}
    </table>
    <ul tabindex="0" aria-label=${msg("Variables")}>
      ${Object.entries(variables).map(
        ([name, value]) => html`<li>${name} <b>${JSON.stringify(value)}</b></li>`,
      )}
    </ul>`;
}
