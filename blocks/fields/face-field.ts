import type { Choice } from "../base/choice";
import { PickerField } from "./picker-field";
import { PICTURE } from "./popup-field";
import { draw } from "./svg";
import "./face-field.css";

const FACES = [0, 1, 2, 3, 4, 5];
const RADIUS = PICTURE / 2;

/** The corner before a face. Face 0 looks right, and the others follow clockwise. */
function corner(face: number): string {
  const angle = ((face - 0.5) * Math.PI) / 3;
  return `${RADIUS * (1 + Math.cos(angle))} ${RADIUS * (1 + Math.sin(angle))}`;
}

/** One of a tile's six faces. face-field.css sets the choices out as a hexagon. */
export class FaceField extends PickerField {
  protected readonly className: string = "face-field";

  protected choices(): readonly Choice[] {
    return FACES.map((face) => ({ value: String(face), label: String(face) }));
  }

  protected drawPicture(value: string, into: SVGElement): void {
    for (const face of FACES) {
      const d = `M${RADIUS} ${RADIUS}L${corner(face)}L${corner(face + 1)}z`;
      draw("path", { class: String(face) === value ? "face-lit" : "face-dark", d }, into);
    }
  }
}
