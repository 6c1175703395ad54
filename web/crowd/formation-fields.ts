// The parts that the dialogs for adding and for arranging have in common.
import { html, svg, type TemplateResult } from "lit";
import { limits } from "../../runtime/limits";
import type { Spot } from "../../runtime/world/spots";
import { say } from "../../speech/reader";
import { spotsFor, type Arrangement } from "../../src/project/arrangements";
import type { Formation } from "../../src/project/crowds";
import { isOnFloor } from "../../src/project/floor-places";
import { pictureChoice } from "../widgets/picture-choice";

/** In metres. Closer than the least, boards would lie on one another. */
export const SPACING = { least: 0.1, usual: 1, most: 1000 } as const;

function sketch(spots: readonly Spot[]): TemplateResult {
  const [width, depth] = [0, 1].map((axis) => Math.max(...spots.map((spot) => spot[axis])));
  const side = 5.4;
  return html`<svg
    viewBox="${(width - side) / 2} ${(depth - side) / 2} ${side} ${side}"
    aria-hidden="true"
  >
    ${spots.map(([x, y]) => svg`<rect x=${x - 0.4} y=${y - 0.32} width="0.8" height="0.64" rx="0.15" fill="currentColor"/>`)}
  </svg>`;
}

export function metresField(
  label: string,
  name: string,
  value: number,
  least: number,
  most: number,
): TemplateResult {
  return html`<label>
    ${label}
    <input
      class="field"
      name=${name}
      type="number"
      required
      step="any"
      min=${least}
      max=${most}
      value=${value}
    />
  </label>`;
}

export function formationFields(spacing: number = SPACING.usual): TemplateResult {
  const offered: readonly (readonly [Arrangement, label: string, sketched: number])[] = [
    ["desks", say("Desks"), 16],
    ["circle", say("Circle"), 12],
    ["row", say("Row"), 5],
    ["scattered", say("Scattered"), 9],
  ];
  const options = offered.map(([value, label, count]) => ({
    value,
    label,
    picture: sketch(spotsFor(value, count, 1.05)),
  }));
  return html`${pictureChoice(say("Arrangement"), "arrangement", options, "desks")}
  ${metresField(say("Metres apart"), "spacing", spacing, SPACING.least, SPACING.most)}`;
}

export function formationIn(fields: Record<string, HTMLInputElement>, seed: number): Formation {
  const { arrangement, spacing } = fields;
  return { arrangement: arrangement.value as Arrangement, spacing: spacing.valueAsNumber, seed };
}

/** If not, the spacing's field says so. */
export function fitOnFloor(
  spots: Iterable<Spot>,
  fields: Record<string, HTMLInputElement>,
): boolean {
  if ([...spots].every(isOnFloor)) return true;
  const { spacing } = fields;
  const most = limits.floorMetres;
  spacing.setCustomValidity(
    say("So far apart they don't fit on the floor, which ends {most} m from the middle.", { most }),
  );
  spacing.reportValidity();
  spacing.form!.addEventListener("input", () => spacing.setCustomValidity(""), { once: true });
  return false;
}
