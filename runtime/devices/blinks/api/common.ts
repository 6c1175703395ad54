// What the declarations in this folder share.
import type { Param, TypeText, ValueDeclaration } from "../../../api/declaration";
import { declarersFor } from "../../../api/declare";
import { words, type Words } from "../../../words";
import type { Face } from "../../../world/table";
import { FACE_COUNT } from "../../../world/grid";
import type { Tile } from "../tile";

export const { fn, method, construct, constant, property } = declarersFor<Tile>();

export function byte(name: string, starter: number = 0, max: number = 255): Param {
  return { name, type: "uint8", starter: String(starter), range: [0, max] };
}

export const faceParam: Param = { name: "face", type: "uint8", starter: "0", editor: "face" };

export function numberConstant(
  name: string,
  type: TypeText,
  value: number,
  help: Words,
): ValueDeclaration<Tile> {
  return constant(name, { type, help, get: () => value });
}

/** A real tile would read or write other memory, which can't be copied, so we do nothing. */
export function faceOf(tile: Tile, number: number): Face | undefined {
  const index = number & 0xff;
  if (index < FACE_COUNT) return tile.firstFace + index;
  tile.warn(
    "face",
    words("There is no face {number}, so this did nothing. The faces are 0 to 5.", { number }),
  );
  return undefined;
}
