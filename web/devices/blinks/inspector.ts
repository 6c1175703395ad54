import { html, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import { unpackFace } from "../../../runtime/devices/blinks/view";
import type { Json } from "../../../runtime/json";
import { say } from "../../../speech/reader";
import type { BenchPort } from "../picture";
import { describe, lookOf, nameOf } from "./light";
import type { ShownTile } from "./shown-tile";

/** What a tile's faces send and hear, and its variables. */
export function inspector(
  bench: BenchPort,
  tile: ShownTile | undefined,
  variables: Readonly<Record<string, Json>>,
): TemplateResult {
  if (!tile)
    return html`<p>${say("Point at a tile, or tap it, to see what it sends and hears.")}</p>`;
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
        <th scope="row">${say("Face")}</th>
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
        say("Sends"),
        faces.map(({ sent }) => sent),
      )}
      ${row(
        say("Hears"),
        faces.map(({ heard, hasNeighbour }) => (hasNeighbour ? heard : "–")),
      )}
    </table>
    <ul tabindex="0" aria-label=${say("Variables")}>
      ${Object.entries(variables).map(
        ([name, value]) =>
          html`<li>${name} <b>${bench.variableText(tile.id, name, value)}</b></li>`,
      )}
    </ul>`;
}
