/** What a number can be stored as. A plain `number` turns out to be an int32 or a float32. */
export type NumberType = "uint8" | "int8" | "uint16" | "int16" | "uint32" | "int32" | "float32";

/** Both ends are included. For a float32, infinite ends stand for any value, NaN too. */
export interface Range {
  readonly min: number;
  readonly max: number;
}

/** From the smallest type to the largest. */
export const typeRanges: Readonly<Record<NumberType, Range>> = {
  uint8: { min: 0, max: 0xff },
  int8: { min: -0x80, max: 0x7f },
  int16: { min: -0x8000, max: 0x7fff },
  uint16: { min: 0, max: 0xffff },
  int32: { min: -0x8000_0000, max: 0x7fff_ffff },
  uint32: { min: 0, max: 0xffff_ffff },
  float32: { min: -Infinity, max: Infinity },
};

const numberTypes = Object.keys(typeRanges) as NumberType[];

export function isNumberType(name: string): name is NumberType {
  return Object.hasOwn(typeRanges, name);
}

export function bitsOf(type: NumberType): number {
  return type.endsWith("8") ? 8 : type.endsWith("16") ? 16 : 32;
}

export function isSigned(type: NumberType): boolean {
  return typeRanges[type].min < 0;
}

export function fits(range: Range, type: NumberType): boolean {
  return range.min >= typeRanges[type].min && range.max <= typeRanges[type].max;
}

/** The smallest type that holds these whole numbers. */
export function smallestType(range: Range): NumberType {
  return numberTypes.find((type) => fits(range, type))!;
}

export function typeOfLiteral(value: number): NumberType {
  const range = { min: value, max: value };
  if (!Number.isInteger(value)) return "float32";
  return fits(range, "int32") ? "int32" : fits(range, "uint32") ? "uint32" : "float32";
}

/** What a whole number becomes when it is stored. */
export function wrap(value: number, type: NumberType): number {
  if (type === "float32") return Math.fround(value);
  const unused = 32 - bitsOf(type);
  return isSigned(type) ? (value << unused) >> unused : (value << unused) >>> unused;
}
