import { html, svg, type TemplateResult } from "lit";
import type { Cell } from "../../../runtime/world/grid";
import { say } from "../../../speech/reader";
import { placesFor, shapes, usualCount, type Shape } from "../../../src/project/shapes";
import { cancelButton, showDialog } from "../../widgets/dialog";
import { fieldsOf } from "../../widgets/form-fields";
import { pictureChoice } from "../../widgets/picture-choice";
import "./dialogs.css";
import { centreOf, towards } from "./geometry";

export interface ShapeChoice {
  readonly cells: readonly Cell[];
  readonly clearFirst: boolean;
}

/** A small still drawing of tiles. */
export function sketch(cells: readonly Cell[], colours: readonly string[]): TemplateResult {
  const centres = cells.map(centreOf);
  const [left, top] = [
    Math.min(...centres.map(({ x }) => x)),
    Math.min(...centres.map(({ y }) => y)),
  ];
  const [right, bottom] = [
    Math.max(...centres.map(({ x }) => x)),
    Math.max(...centres.map(({ y }) => y)),
  ];
  const corners = [0.5, 1.5, 2.5, 3.5, 4.5, 5.5].map((direction) => towards(direction, 0.9));
  return html`<svg
    viewBox="${left - 1} ${top - 1} ${right - left + 2} ${bottom - top + 2}"
    aria-hidden="true"
  >
    ${centres.map((centre, i) => {
      const points = corners.map(({ x, y }) => `${centre.x + x},${centre.y + y}`).join(" ");
      return svg`<polygon points=${points} fill=${colours[i % colours.length]}/>`;
    })}
  </svg>`;
}

/** `room` is how many more devices the bench can take, and `onTable` how many clearing would free. */
export function askForShape(room: number, onTable: number): Promise<ShapeChoice | undefined> {
  const names: Record<Shape, string> = {
    line: say("Line"),
    ring: say("Ring"),
    flower: say("Flower"),
    field: say("Field"),
  };
  const options = shapes.map((value) => ({
    value,
    label: names[value],
    picture: sketch(placesFor(value), ["currentColor"]),
  }));
  const adjust = (event: Event): void => {
    const { shape, count, clear } = fieldsOf(event);
    const { name } = event.target as HTMLInputElement;
    if (name === "shape") count.valueAsNumber = usualCount[shape.value as Shape];
    count.max = String(clear.checked ? room + onTable : room);
  };
  return showDialog<ShapeChoice>(say("Lay out tiles"), (close) => {
    const submit = (event: SubmitEvent): void => {
      event.preventDefault();
      const { shape, count, clear } = fieldsOf(event);
      close({
        cells: placesFor(shape.value as Shape, count.valueAsNumber),
        clearFirst: clear.checked,
      });
    };
    return html`<form class="tile-shapes" @submit=${submit} @change=${adjust}>
      ${pictureChoice(say("Shape"), "shape", options, "field")}
      <label>
        ${say("How many tiles? (up to {room})", { room: room + onTable })}
        <input
          class="field"
          name="count"
          type="number"
          required
          min="1"
          max=${room + onTable}
          value=${usualCount.field}
        />
      </label>
      <label><input type="checkbox" name="clear" checked /> ${say("Clear the table first")}</label>
      <div class="actions">
        ${cancelButton(close)}
        <button class="button primary">${say("Lay them out")}</button>
      </div>
    </form>`;
  });
}

export function showTableHelp(): Promise<void> {
  const rows = [
    [say("Press a tile"), say("Click, double-click or hold it"), say("Arrow keys, then Enter")],
    [say("Move a tile"), say("Drag it"), say("M, arrow keys, M")],
    [
      say("Choose several"),
      say("The button below the table or Shift, then click or draw a box"),
      "X",
    ],
    [say("Turn"), say("The button below the table"), "T"],
    [say("Add or remove a tile"), say("The button below the table"), say("N, Delete")],
    [say("Look around"), say("Drag the table, pinch or scroll"), "+ − 0"],
  ];
  return showDialog(
    say("Playing with tiles"),
    () =>
      html`<table class="tile-help">
        <tr>
          <td></td>
          <th scope="col">${say("Finger or mouse")}</th>
          <th scope="col">${say("Keys")}</th>
        </tr>
        ${rows.map(
          ([what, ...ways]) =>
            html`<tr>
              <th scope="row">${what}</th>
              ${ways.map((way) => html`<td>${way}</td>`)}
            </tr>`,
        )}
      </table>`,
    "wide",
  );
}
